/** A position as it is being entered. Whether it is possible is for the backend to say. */

import { signal } from "@preact/signals";
import type { BoardView, Place, Side, Variant } from "../../bindings";
import { pitAt, seedsAt } from "../../board/place";

export interface Draft {
  /** Which of the sheet's games it is of. */
  game: string;
  rules: Variant;
  pits: number;
  /** All the seeds of that game's start. */
  usual: number;
  /** As typed: digits, "x" for a tuzdyk, or nothing for 0. */
  counts: Partial<Record<Place, string>>;
  mover: Side;
}

/** It outlives the sheet, so that a position can be explored and then corrected. */
export const draft = signal<Draft>();

export function rowOf(side: Side, pits: number): Place[] {
  return Array.from({ length: pits }, (_, index) => pitAt(side, index + 1));
}

/** As a board is read: the far store and row from the left, then the near row and store. */
export function placesOf(pits: number): Place[] {
  return ["n", ...rowOf("n", pits).reverse(), ...rowOf("s", pits), "s"];
}

export function draftOf(game: string, rules: Variant, start: BoardView): Draft {
  const pits = start.rows.s.length;
  const counts = Object.fromEntries(placesOf(pits).map((at) => [at, `${seedsAt(start, at)}`]));
  return { game, rules, pits, usual: totalOf(counts), counts, mover: "s" };
}

export function totalOf(counts: Draft["counts"]): number {
  return Object.values(counts).reduce((sum, count) => sum + (Number(count) || 0), 0);
}

export function recordOf({ rules, pits, counts, mover }: Draft): string {
  const count = (place: Place) => counts[place] || "0";
  const [south, north] = (["s", "n"] as const).map((side) => rowOf(side, pits).map(count).join());
  return `[Rules "${rules}"]\n[Start "${south}/${north} ${count("s")} ${count("n")} ${mover}"]`;
}
