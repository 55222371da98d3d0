import { signal } from "@preact/signals";
import type { Command, Settings, View } from "../bindings";
import { dismissBanner, warn } from "../kit/banner";
import { CommandError, send } from "../platform/backend";
import { t } from "../strings";

/** The backend's latest view. Nothing is rendered before the first has come. */
export const view = signal<View>(undefined as never);

/** The errors that have words of their own, as the messages `refused-CODE`. */
const WORDED = ["notYourTurn", "illegalMove", "noGame", "playingOnline", "badInput", "storage"];

/** Any failure in the player's words. Its own text is the system's, and is never shown. */
export function describe(cause: unknown): string {
  const isKnown = cause instanceof CommandError && WORDED.includes(cause.code);
  return t(`refused-${isKnown ? cause.code : "unknown"}`);
}

export function report(cause: unknown): void {
  warn(describe(cause));
}

/** The commands that the player does not give, and that so leave the banner standing. */
const UNASKED: readonly Command["type"][] = ["pause", "resume", "seen"];

/** Sends a command whose effect arrives as an update. An error is shown to the player. */
export function perform(command: Command): Promise<void> {
  if (!UNASKED.includes(command.type)) dismissBanner();
  return send(command).then(() => {}, report);
}

export function changeSettings(changes: Partial<Settings>): Promise<void> {
  return perform({ type: "changeSettings", changes });
}
