/** The words of the macOS menu bar. */

import { effect } from "@preact/signals";
import { loadWords, t, unmarked } from "../strings";
import { askHost } from "./host";
import { SHORTCUTS } from "./shortcuts";

/** The menus and items that every app has there. The shell knows them by these names. */
const STANDARD = [
  "about",
  "services",
  "hide",
  "hideOthers",
  "quit",
  "file",
  "close",
  "edit",
  "undo",
  "redo",
  "cut",
  "copy",
  "paste",
  "selectAll",
  "view",
  "fullScreen",
  "window",
  "minimize",
  "zoom",
  "help",
] as const;

/** Fills the bar, and again whenever the language changes. */
export async function keepFilled(): Promise<void> {
  await loadWords(["shortcuts"]);
  effect(() => {
    const entries = SHORTCUTS.map(({ action, key, label }) => ({
      action,
      label: unmarked(t(label)),
      // The Edit menu's own Undo has this accelerator, for text fields.
      accelerator: action === "undo" ? null : `Cmd+${key.toUpperCase()}`,
    }));
    const standard = Object.fromEntries(STANDARD.map((name) => [name, t(`menu-bar-${name}`)]));
    void askHost("set_game_menu", { title: t("menu-bar-game"), entries, standard });
  });
}
