/** What a puzzle and a position of the coach's have in common. */

import "../play/result-card.css";
import "./exercise.css";
import type { TableView, WrongMove } from "../bindings";
import { undo } from "../play/actions";
import { focusBoard } from "../play/director";
import { type Cast, faultText } from "./review-words";

const CAST: Cast = { players: { kind: "pepper", level: "sharp" }, reader: "s" };

/** Takes back a wrong move. */
export function retry(): void {
  undo();
  focusBoard();
}

/** What was wrong with the player's move, if that can be said. */
export function whyWrong(answer: WrongMove | null, { board }: TableView): string | false {
  return faultText(answer, CAST, "s", board.counters);
}
