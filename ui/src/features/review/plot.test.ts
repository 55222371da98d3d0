import { expect, test } from "vitest";
import { markedMoves, trace } from "./plot";

const move = (verdict, cost) => ({ verdict, before: { lead: 0 }, after: { lead: -cost } });

test("a short game marks every mistake and blunder, and nothing else", () => {
  const moves = [move("mistake", 3), move("blunder", 9), move("inaccuracy", 1), move("best", 0)];
  expect(markedMoves(moves, null)).toEqual([0, 1]);
});

test("a game of 1,000 mistakes has 40 marks, with the turning point and the costliest", () => {
  const moves = Array.from({ length: 1000 }, (_, index) => move("mistake", index === 512 ? 20 : 3));
  const marked = markedMoves(moves, 777);
  expect(marked).toHaveLength(40);
  expect(marked).toEqual(expect.arrayContaining([512, 777]));
});

test("each stretch of proved or estimated moves is one line over one area", () => {
  const points = [false, false, true, true, false].map((proved) => ({ height: 0.5, proved }));
  expect(trace(points, true)).toEqual({
    line: "M1 -0.5L2 -0.5L3 -0.5",
    area: "M1 0L1 -0.5L2 -0.5L3 -0.5V0z",
  });
  expect(trace(points, false).line).toBe("M0 -0.5L1 -0.5M3 -0.5L4 -0.5");
});
