import { goToBoard, isInProgress } from "../play/actions";
import { openSheet } from "../play/sheets";
import type { FamilyGame } from "./family";

/** Goes back to that game against Pepper if one is in play, and otherwise offers to start one. */
export function goToGame(game: FamilyGame): void {
  if (isInProgress(game)) void goToBoard({ type: "openMode", mode: game });
  else openSheet("startGame", { game });
}
