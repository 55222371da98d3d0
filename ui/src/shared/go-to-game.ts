import type { GameCard, GameChoice, Variant } from "../bindings";
import { ask } from "../platform/backend";
import { goToBoard, isInProgress } from "../play/actions";
import { openSheet } from "../play/sheets";
import { report } from "../play/store";
import { isFamily } from "./family";

type Game = GameChoice["game"];

export function gameOfRules(rules: Variant): Game {
  return isFamily(rules) || rules === "rivals" ? rules : "classic";
}

/** Opens the sheet that starts that game against Pepper. */
export function offerGame(game: Game): void {
  if (game === "rivals") openSheet("boardPicker");
  else openSheet("startGame", { game });
}

/**
 * Goes to that game against Pepper if there is one to play, and otherwise offers to start one.
 * `card` is the game's own, from a caller that has it already.
 */
export async function goToGame(game: Game, card?: GameCard): Promise<void> {
  // Classic needs no choices, so a board that is yet to be played on will do.
  const isReady =
    isInProgress(game) || (game === "classic" && (card?.inPlay ?? (await isClassicInPlay())));
  if (isReady) await goToBoard({ type: "openMode", mode: game });
  else offerGame(game);
}

function isClassicInPlay(): Promise<unknown> {
  return ask({ type: "gameCards" }, "gameCards").then(
    ({ cards }) => cards.some(({ mode, inPlay }) => mode === "classic" && inPlay),
    report,
  );
}
