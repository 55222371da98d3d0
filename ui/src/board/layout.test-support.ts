/** The tests that every board's layout must pass, whatever its shape. */

import { expect, test } from "vitest";
import { type Area, around, cellOf, EDGING, hollowOf, type Layout, onSide } from "./layout";

const eachPlace = ({ pits }: Layout, make: (near: boolean, pit: number) => Area | Area[]) =>
  [true, false].flatMap((near) =>
    Array.from({ length: pits + 1 }, (_, pit) => make(near, pit)).flat(),
  );
const overlap = (first: Area, second: Area) =>
  Math.abs(first.along - second.along) < (first.length + second.length) / 2 - 1e-9 &&
  Math.abs(first.across - second.across) < (first.width + second.width) / 2 - 1e-9;
const overlapping = (areas: Area[]) =>
  areas.filter((area, index) => areas.slice(0, index).some((other) => overlap(area, other)));

export function testSpacing(boards: { layout: Layout }[]): void {
  test("hollows, badges and plaques lie on the slab, clear of one another", () => {
    for (const { layout } of boards) {
      const { across, size } = layout.badge;
      const parts = eachPlace(layout, (near, pit) => {
        const { along } = hollowOf(layout, true, pit);
        const number = pit ? { along, across, length: size, width: size } : layout.plaque;
        return [around(hollowOf(layout, near, pit), EDGING), onSide(near, number)];
      });
      expect(overlapping(parts)).toEqual([]);
      for (const part of parts) {
        expect(Math.abs(part.along) + part.length / 2).toBeLessThan(layout.halfLength);
        expect(Math.abs(part.across) + part.width / 2).toBeLessThan(layout.halfWidth);
      }
    }
  });

  test("no touch can land on two places", () => {
    for (const { layout } of boards) {
      expect(overlapping(eachPlace(layout, (near, pit) => cellOf(layout, near, pit)))).toEqual([]);
    }
  });
}
