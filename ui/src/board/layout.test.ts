import { expect, test } from "vitest";
import { around, cellOf, hollowOf, layOut, slabBox, toBox } from "./layout";
import { testSpacing } from "./layout.test-support";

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
const middle = (layout, near, pit) => {
  const box = toBox(layout, around(hollowOf(layout, near, pit), 0));
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
};

test("every board fits its host and fills it one way", () => {
  for (const { width, height, layout } of layouts) {
    const slab = slabBox(layout);
    expect(Math.max(slab.width / width, slab.height / height)).toBeCloseTo(1);
  }
});

testSpacing(layouts);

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
