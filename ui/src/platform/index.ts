import { onBackButtonPress } from "@tauri-apps/api/app";
import { Channel } from "@tauri-apps/api/core";
import { tameBrowser } from "./gestures";
import {
  askHost,
  describeHostError,
  type HostError,
  inLinuxShell,
  inShell,
  isAndroid,
  isApple,
  isPhone,
} from "./host";
import { followKeyboard } from "./keyboard";
import { type Action, listenForShortcuts } from "./shortcuts";
import { guardTaps } from "./taps";
import "./platform.css";

export type { Action };

/** What the system can ask of the page. */
export interface Page {
  /** Closes a dialog or leaves a screen. False when there is neither, and the app should go. */
  back(): boolean;
  perform(action: Action): void;
  /** A record was double-clicked or named on the command line. */
  openRecord(bytes: Uint8Array): void;
  report(problem: string): void;
  /** The app went to the background, or came back. */
  setHidden(hidden: boolean): void;
}

/** `HostEvent` of src-tauri. */
type HostEvent =
  | { kind: "record"; bytes: number[] }
  | { kind: "record_refused"; error: HostError }
  | { kind: "menu"; action: Action };

/** Call once, when the page is ready to be given a record. */
export function startPlatform(page: Page): void {
  guardTaps();
  tameBrowser();
  followKeyboard();
  listenForShortcuts(page.perform);
  document.addEventListener("visibilitychange", () => page.setHidden(document.hidden));
  if (!inShell) return;

  // Whoever has a screen reader begins with a key.
  const speak = async () => (await import("./orca")).speakThroughShell();
  if (inLinuxShell) addEventListener("keydown", speak, { once: true, capture: true });
  if (isApple && !isPhone) void import("./menu-bar").then((bar) => bar.keepFilled());
  if (isAndroid) void onBackButtonPress(() => page.back() || askHost("quit"));
  const channel = new Channel<HostEvent>((event) => {
    if (event.kind === "record") page.openRecord(Uint8Array.from(event.bytes));
    else if (event.kind === "record_refused") page.report(describeHostError(event.error));
    else page.perform(event.action);
  });
  void askHost("watch_host", { channel });
}
