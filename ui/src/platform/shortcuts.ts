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
export const SHORTCUTS = isBrowserVersion
  ? ALL_SHORTCUTS.filter(({ action }) => action === "undo" || action === "keys")
  : ALL_SHORTCUTS;

export function listenForShortcuts(perform: (action: Action) => void): void {
  addEventListener("keydown", (event) => {
    const respond = responseTo(event, perform);
    if (!respond) return;
    event.preventDefault();
    if (!event.repeat) respond();
  });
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
