import type { GameChoice } from "../bindings";
import { goToBoard, isInProgress } from "../play/actions";
import { openSheet } from "../play/sheets";

/**
 * Goes to that game against Pepper if there is one to play, and otherwise offers to start one.
 * Classic always has a game, which `isOver` or not.
 */
export function goToGame(game: GameChoice["game"], isOver = false): void {
  const isReady = isInProgress(game) || (game === "classic" && !isOver);
  if (isReady) void goToBoard({ type: "openMode", mode: game });
  else if (game === "rivals") openSheet("boardPicker");
  else openSheet("startGame", { game });
}
