import { expect, test } from "vitest";
import { around, cellOf, EDGING, hollowOf, layOut, onSide, slabBox, toBox } from "./layout";

const HOSTS = [
  [320, 430],
  [568, 215],
  [360, 500],
  [400, 400],
  [768, 880],
  [1240, 570],
  [3800, 1900],
];
const layouts = HOSTS.flatMap(([width, height]) =>
  [1, 2, 3, 4, 5, 6, 7, 8].map((pits) => ({
    width,
    height,
    layout: layOut(width, height, pits, height > width ? "upright" : "sideways"),
  })),
);
const numbers = (layout) => Array.from({ length: layout.pits + 1 }, (_, pit) => pit);
const bothSides = (make) => [true, false].flatMap(make);
const middle = (layout, near, pit) => {
  const box = toBox(layout, around(hollowOf(layout, near, pit), 0));
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
};
const overlap = (first, second) =>
  Math.abs(first.along - second.along) < (first.length + second.length) / 2 - 1e-9 &&
  Math.abs(first.across - second.across) < (first.width + second.width) / 2 - 1e-9;
const overlapping = (areas) =>
  areas.filter((area, index) => areas.slice(0, index).some((other) => overlap(area, other)));

test("every board fits its host and fills it one way", () => {
  for (const { width, height, layout } of layouts) {
    const slab = slabBox(layout);
    expect(Math.max(slab.width / width, slab.height / height)).toBeCloseTo(1);
  }
});

test("hollows, badges and plaques lie on the slab, clear of one another", () => {
  for (const { layout } of layouts) {
    const { across, size } = layout.badge;
    const parts = bothSides((near) =>
      numbers(layout).flatMap((pit) => {
        const { along } = hollowOf(layout, true, pit);
        const number = pit ? { along, across, length: size, width: size } : layout.plaque;
        return [around(hollowOf(layout, near, pit), EDGING), onSide(near, number)];
      }),
    );
    expect(overlapping(parts)).toEqual([]);
    for (const part of parts) {
      expect(Math.abs(part.along) + part.length / 2).toBeLessThan(layout.halfLength);
      expect(Math.abs(part.across) + part.width / 2).toBeLessThan(layout.halfWidth);
    }
  }
});

test("no touch can land on two places", () => {
  for (const { layout } of layouts) {
    const cells = bothSides((near) => numbers(layout).map((pit) => cellOf(layout, near, pit)));
    expect(overlapping(cells)).toEqual([]);
  }
});

test.each([
  [320, 430, 6, 44],
  [568, 215, 6, 44],
  [320, 430, 8, 40],
  [568, 215, 8, 44],
])("in %i by %i, each of %i pits is at least %i px to touch", (width, height, pits, least) => {
  const layout = layOut(width, height, pits, height > width ? "upright" : "sideways");
  const box = toBox(layout, cellOf(layout, true, 1));
  expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(least);
});

test("sideways, the near row runs along the bottom to a store on the right", () => {
  const layout = layOut(1240, 570, 6, "sideways");
  expect(middle(layout, true, 1).y).toBeGreaterThan(0);
  const xs = [1, 2, 6, 0].map((pit) => middle(layout, true, pit).x);
  expect(xs).toEqual([...xs].sort((first, second) => first - second));
});

test("upright, the near row runs down the left to a store at the bottom", () => {
  const layout = layOut(320, 430, 6, "upright");
  expect(middle(layout, true, 1).x).toBeLessThan(0);
  const ys = [1, 2, 6, 0].map((pit) => middle(layout, true, pit).y);
  expect(ys).toEqual([...ys].sort((first, second) => first - second));
});

test("pit 1 faces the rival's last pit", () => {
  for (const { layout } of layouts) {
    expect(hollowOf(layout, true, 1).along).toBeCloseTo(hollowOf(layout, false, layout.pits).along);
  }
});

test("an example lies sideways even in a tall host", () => {
  expect(layOut(320, 430, 6, "picture").upright).toBe(false);
});
