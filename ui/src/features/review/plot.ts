/** What the graph draws, for a game of any length. */

import type { MoveReview, Side } from "../../bindings";

export interface Point {
  /** From -1, the far side far ahead, to 1. */
  height: number;
  proved: boolean;
}

/** How many marks fit side by side on a phone. */
const MOST_MARKS = 40;
/** Up to this length every mistake has its mark, even where two touch. */
export const SHORT_GAME = 120;

/** The smallest lead must show, and the largest must fit. */
const heightOf = (lead: number) => Math.sign(lead) * (0.9 - 8.4 / (Math.abs(lead) + 10.5));

/** The start, then the position after each move. */
export function pointsOf(moves: MoveReview[], near: Side): Point[] {
  return moves.flatMap(({ side, before, after, proved }, index) =>
    (index === 0 ? [before, after] : [after]).map(({ lead }) => ({
      height: heightOf(side === near ? lead : -lead),
      proved,
    })),
  );
}

/** The line through the moves that are proved, or through the others, and the area under it. */
export function trace(points: Point[], proved: boolean): { line: string; area: string } {
  const paths = { line: "", area: "" };
  const spot = (x: number) => `${x} ${-(points[x]?.height ?? 0).toFixed(3)}`;
  const isTraced = (x: number) => x > 0 && points[x]?.proved === proved;
  points.forEach((_, x) => {
    if (!isTraced(x)) return;
    if (!isTraced(x - 1)) {
      paths.line += `M${spot(x - 1)}`;
      paths.area += `M${x - 1} 0L${spot(x - 1)}`;
    }
    paths.line += `L${spot(x)}`;
    paths.area += `L${spot(x)}${isTraced(x + 1) ? "" : "V0z"}`;
  });
  return paths;
}

/**
 * The indices of the mistakes and blunders to mark. In a long game their marks would hide the
 * line, so each stretch has one: the turning point, or else its costliest.
 */
export function markedMoves(moves: MoveReview[], turningPoint: number | null): number[] {
  const stretch = moves.length > SHORT_GAME ? moves.length / MOST_MARKS : 1;
  const worst = new Map<number, { index: number; cost: number }>();
  moves.forEach(({ verdict, before, after }, index) => {
    if (verdict !== "mistake" && verdict !== "blunder") return;
    const cost = index === turningPoint ? Infinity : before.lead - after.lead;
    const key = Math.floor(index / stretch);
    if (cost > (worst.get(key)?.cost ?? -Infinity)) worst.set(key, { index, cost });
  });
  return [...worst.values()].map(({ index }) => index);
}
