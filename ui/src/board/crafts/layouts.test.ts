import { expect, test } from "vitest";
import { EDGING, slabBox } from "../layout";
import { testSpacing } from "../layout.test-support";
import { beamAt, layOutBoat } from "./boat";
import { bordered } from "./border";
import { laidInPairs } from "./pairs";
import { layOutSlots } from "./slots";

const HOSTS = [
  [307, 410],
  [555, 225],
  [627, 265],
  [300, 300],
  [768, 880],
  [1175, 540],
  [3800, 1900],
  [150, 60],
];
const inEachHost = (layOut, pits) =>
  HOSTS.map(([width, height]) => ({
    width,
    height,
    layout: layOut(width, height, pits, height > width ? "upright" : "sideways"),
  }));
const [boats, slotted] = [inEachHost(layOutBoat, 7), inEachHost(layOutSlots, 9)];
const all = [...boats, ...slotted, ...inEachHost(bordered(0.22), 6)];

test("every board fits its host", () => {
  for (const { width, height, layout } of all) {
    const slab = slabBox(layout);
    expect(Math.max(slab.width / width, slab.height / height)).toBeLessThan(1.01);
  }
});

testSpacing(all);

test("a boat's stores lie within its hull", () => {
  for (const { layout } of boats) {
    const { along, radius, reach } = layout.store;
    for (let angle = 0; angle < Math.PI; angle += 0.1) {
      const beam = beamAt(layout, along + Math.cos(angle) * radius);
      expect(reach + Math.sin(angle) * radius + 2 * EDGING).toBeLessThan(beam);
    }
  }
});

test("all 162 balls stay within a kazan, and within a slot", () => {
  for (const { layout } of slotted) {
    for (const hollow of [layout.pit, layout.store]) {
      const heap = laidInPairs(hollow, layout.seedRadius, 0);
      const past = (at, half) => Math.max(0, Math.abs(at) - half);
      const out = Array.from({ length: 162 }, (_, index) => heap(index, 162)).map((slot) =>
        Math.hypot(past(slot.along, hollow.stretch ?? 0), past(slot.across, hollow.reach)),
      );
      expect(Math.max(...out) + layout.seedRadius).toBeLessThan(hollow.radius + EDGING / 2);
    }
  }
});

test("balls lie side by side in pairs, and an odd one lies clear of them all", () => {
  for (const { layout } of slotted) {
    const heap = laidInPairs(layout.pit, layout.seedRadius, 0);
    const seat = heap(0, 1);
    for (const count of [2, 9, 10, 33, 40, 61]) {
      const slots = Array.from({ length: count }, (_, index) => heap(index, count));
      if (count % 2) expect(slots.pop()).toEqual(seat);
      expect(
        slots.map((_, index) => ({ ...slots[index ^ 1], along: -slots[index ^ 1].along })),
      ).toEqual(slots);
      const nearest = Math.min(...slots.map(({ across }) => seat.across - across));
      expect(nearest).toBeGreaterThan(2 * layout.seedRadius);
    }
  }
});
