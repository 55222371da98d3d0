/** What the player can do from any game, by a button, a key or the system's menu. */

import type { Command, Mode } from "../bindings";
import { closeAll, closeTop, confirm, hasLayers } from "../kit/layers";
import type { Action } from "../platform";
import { shownRevision } from "../platform/backend";
import { t } from "../strings";
import { endingIsUnseen, focusBoard, phase, shown } from "./director";
import { partsOf } from "./feature";
import { presenterOf } from "./presenters";
import { perform, view } from "./store";

export function undo(): void {
  void perform({ type: "undo" });
}

export function hint(): void {
  if (phase.value === "ready") void perform({ type: "hint", revision: shownRevision() });
}

/** Sends a command that changes the game on the board, and goes there. */
export async function goToBoard(command: Command): Promise<void> {
  await perform(command);
  showBoard();
}

export function showBoard(): void {
  closeAll();
  // After the closing layers have handed focus back to the button that opened them.
  setTimeout(focusBoard);
}

export function isInProgress(mode: Mode): boolean {
  if (mode === view.value.table.mode && endingIsUnseen()) return true;
  return view.value.games.some((game) => game.mode === mode && game.inProgress);
}

/** Replaces a mode's game. If one is under way, the player is asked first. */
export function replaceGame(mode: Mode, command: Command): void {
  const replace = () => goToBoard(command);
  if (!isInProgress(mode)) return void replace();
  const [title, text] = [t("abandon-title"), t("abandon-text")];
  confirm({ title, text, yes: t("abandon-yes"), no: t("abandon-no") }, replace);
}

export function playAgain(): void {
  replaceGame(shown.value.mode, { type: "playAgain" });
}

export function newGame(): void {
  (presenterOf(shown.value).newGame ?? playAgain)(shown.value);
}

/** Back: closes a sheet or leaves a screen. False on the bare board, where the app should go. */
export function goBack(): boolean {
  return closeTop() || (presenterOf(shown.value).back?.() ?? false);
}

export function canGoBack(): boolean {
  return hasLayers() || presenterOf(shown.value).back !== undefined;
}

export function performAction(action: Action): void {
  if (hasLayers()) return;
  if (action === "new_game") newGame();
  if (action === "undo") undo();
  for (const actions of partsOf("actions")) actions[action]?.();
}
