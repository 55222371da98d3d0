import { effect } from "@preact/signals";
import { t, unmarked } from "../strings";
import { askHost, inShell, isApple, isBrowserVersion, isPhone } from "./host";
import { keyOf } from "./keys";

/** What a shortcut or the macOS menu can ask of the page. */
export type Action = "new_game" | "open_record" | "undo" | "settings" | "keys";

/** Pressed with Command on Apple's systems, and with Control on the others. */
const ALL_SHORTCUTS = [
  { action: "new_game", key: "n", label: "shortcut-new-game" },
  { action: "open_record", key: "o", label: "shortcut-open-record" },
  { action: "undo", key: "z", label: "shortcut-undo" },
  { action: "settings", key: ",", label: "shortcut-settings" },
  { action: "keys", key: "/", label: "shortcut-keys" },
] as const satisfies { action: Action; key: string; label: string }[];

/** A browser has its own use for the others. */
const SHORTCUTS = isBrowserVersion
  ? ALL_SHORTCUTS.filter(({ action }) => action === "undo" || action === "keys")
  : ALL_SHORTCUTS;

/** This system's shortcuts in words, for the list of keys. */
export function listShortcuts(): { keys: string; does: string }[] {
  const chord = (key: string) => t(isApple ? "chord-command" : "chord-control", { key });
  const list = SHORTCUTS.map(({ key, label }) => ({
    keys: chord(key.toUpperCase()),
    does: t(label),
  }));
  if (isPhone || isBrowserVersion) return list;
  const fullScreen = t(isApple ? "chord-full-screen-apple" : "chord-full-screen");
  return [
    ...list,
    { keys: fullScreen, does: t("shortcut-full-screen") },
    { keys: chord("Q"), does: t("shortcut-quit") },
  ];
}

export function listenForShortcuts(perform: (action: Action) => void): void {
  addEventListener("keydown", (event) => {
    const respond = responseTo(event, perform);
    if (!respond) return;
    event.preventDefault();
    if (!event.repeat) respond();
  });
  if (inShell && isApple && !isPhone) effect(() => void fillMenuBar());
}

function responseTo(event: KeyboardEvent, perform: (action: Action) => void) {
  // On a Mac the standard menus see to full screen, closing and quitting.
  const ownsWindow = inShell && !isApple && !isPhone;
  if (ownsWindow && event.key === "F11") return () => askHost("toggle_full_screen");
  // Windows reports AltGr, which types letters, as Control with Alt.
  if (!(isApple ? event.metaKey : event.ctrlKey) || event.altKey) return undefined;

  const key = keyOf(event);
  if (ownsWindow && (key === "q" || key === "w")) return () => askHost("quit");
  const action = SHORTCUTS.find((shortcut) => shortcut.key === key)?.action;
  const typing = document.activeElement?.matches("input, textarea");
  if (action === "undo" && (typing || event.shiftKey)) return undefined;
  return action && (() => perform(action));
}

function fillMenuBar(): Promise<void> {
  const entries = SHORTCUTS.map(({ action, key, label }) => ({
    action,
    label: unmarked(t(label)),
    // The Edit menu's own Undo has this accelerator, for text fields.
    accelerator: action === "undo" ? null : `Cmd+${key.toUpperCase()}`,
  }));
  return askHost("set_game_menu", { title: t("menu-bar-game"), entries });
}
