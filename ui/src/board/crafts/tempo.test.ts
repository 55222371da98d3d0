import { expect, test } from "vitest";
import { isLong, tempoOf } from "./tempo";

const drops = (length) => Array.from({ length }, () => ({ kind: "drop", to: "s1" }));
const beats = (steps) => tempoOf(steps).reduce((sum, share) => sum + share, 0);

test("a short move keeps the usual pace, and is not worth skipping", () => {
  expect(tempoOf(drops(9))).toEqual(Array(9).fill(1));
  expect([isLong(drops(9)), isLong(drops(33))]).toEqual([false, true]);
});

test("a long move is quick in its middle, and at the usual pace at both ends", () => {
  const tempo = tempoOf(drops(200));
  expect([tempo[0], tempo[199]]).toEqual([1, 1]);
  expect(tempo[100]).toBeLessThan(0.15);
});

test("even a thousand seeds fall in the time that 46 would at the usual pace", () => {
  for (const length of [50, 200, 1000]) expect(beats(drops(length))).toBeLessThan(46);
});
