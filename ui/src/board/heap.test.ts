import { expect, test } from "vitest";
import { heapIn, SEED_EXTENT } from "./heap";
import { layOut } from "./layout";

const layouts = [
  layOut(320, 430, 8, "upright"),
  layOut(568, 215, 6, "sideways"),
  layOut(1240, 570, 6, "sideways"),
];
const slotsOf = (heap, count) => Array.from({ length: count }, (_, index) => heap(index));
const apart = (first, second) =>
  Math.hypot(first.along - second.along, first.across - second.across);

test("all 127 seeds stay within a store, and even within a pit", () => {
  for (const { pit, store, seedRadius } of layouts) {
    for (const hollow of [pit, store]) {
      for (const { along, across } of slotsOf(heapIn(hollow, seedRadius, 1), 127)) {
        const out = Math.hypot(along, Math.max(0, Math.abs(across) - hollow.reach));
        expect(out + seedRadius * SEED_EXTENT).toBeLessThanOrEqual(hollow.radius + 1e-9);
      }
    }
  }
});

test("seeds stay put when others land", () => {
  const { store, seedRadius } = layouts[0];
  const full = heapIn(store, seedRadius, 3);
  full(97);
  expect(slotsOf(full, 10)).toEqual(slotsOf(heapIn(store, seedRadius, 3), 10));
});

test("of five seeds none covers the middle of another, so that they can be counted", () => {
  for (const { pit, seedRadius } of layouts) {
    for (let variety = 0; variety < 50; variety++) {
      const slots = slotsOf(heapIn(pit, seedRadius, variety), 5);
      const gaps = slots.flatMap((slot, index) =>
        slots.slice(0, index).map((at) => apart(at, slot)),
      );
      expect(Math.min(...gaps)).toBeGreaterThan(SEED_EXTENT * seedRadius);
    }
  }
});

test("a seed that covers another rests higher than it", () => {
  const { store, seedRadius } = layouts[2];
  const slots = slotsOf(heapIn(store, seedRadius, 5), 98);
  const rises = slots.flatMap((slot, index) =>
    slots
      .slice(0, index)
      .filter((under) => apart(under, slot) < 1.5 * seedRadius)
      .map((under) => slot.height - under.height),
  );
  expect(rises.length).toBeGreaterThan(98);
  expect(Math.min(...rises)).toBeGreaterThan(1);
});

test("no two pits are heaped alike", () => {
  const { pit, seedRadius } = layouts[2];
  expect(slotsOf(heapIn(pit, seedRadius, 1), 4)).not.toEqual(
    slotsOf(heapIn(pit, seedRadius, 2), 4),
  );
});
