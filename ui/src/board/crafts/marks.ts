/** The marks of the rules that Kalah lacks. */

import "./marks.css";
import type { BoardView, MoveView } from "../../bindings";
import type { Cell } from "../cell";
import { prefersStillness } from "../dom";
import type { Spot } from "../layout";
import { clamp } from "../numbers";
import type { Surface, Words } from "../scene";
import { isBarred } from "./reading";

export function mark({ cells }: Surface, board: BoardView) {
  for (const cell of cells) {
    cell.mark("claimed", board.claimed.includes(cell.place));
    cell.mark("barred", isBarred(board, cell.place));
  }
}

/** Adds what a move would take, spare or claim to the ring where it ends. */
export function preview({ cells }: Surface, move: MoveView | null, words: Words) {
  for (const cell of cells) {
    const isLanding = cell.place === move?.landing;
    cell.mark("spared", move?.spares.includes(cell.place) ?? false);
    cell.mark("claiming", isLanding && move.claims);
    const counts = isLanding && (move.captured > 0 || move.spares.length > 0);
    const gain = counts && words.craft?.gain(move.captured);
    if (gain) cell.ring.dataset.gain = gain;
    else delete cell.ring.dataset.gain;
  }
}

/** Shakes a place that cannot be sown, and says why. */
export function refuse(surface: Surface, cell: Cell, words: Words) {
  const why = words.craft?.refusal(cell.place);
  if (!why) return;
  surface.air.hush();
  surface.air.callOut(why, "spared", inLane(surface, cell.spot()), 1800);
  const transform = [0, -7, 6, -4, 0].map((shift) => `translateX(${shift}%)`);
  if (!prefersStillness()) cell.canvas.animate({ transform }, 320);
}

/** Between the rows, level with `spot`, but far enough from the ends for a few words to fit. */
export function inLane({ layout }: Surface, { along }: Spot): Spot {
  const furthest = Math.max(0, layout.pits / 2 - (layout.upright ? 0.5 : 1.2));
  return { along: clamp(along, -furthest, furthest), across: 0 };
}
