/** A band of ornament round the edge of a board. */

import { type Layout, layOut, type Spot } from "../layout";
import { rounded } from "./chisel";

/** The usual layout, with a border about `share` of a pitch wide added all round. */
export const bordered =
  (share: number, seedGrowth = 1): typeof layOut =>
  (width, height, pits, lie) => {
    const pixels = layOut(width, height, pits, lie).pitch * share * 0.94;
    const layout = layOut(width - 2 * pixels, height - 2 * pixels, pits, lie);
    const border = pixels / layout.pitch;
    return {
      ...layout,
      halfLength: layout.halfLength + border,
      halfWidth: layout.halfWidth + border,
      seedRadius: layout.seedRadius * seedGrowth,
    };
  };

/** The line that runs `inset` within the edge of a slab whose corners have radius `corner`. */
export const within = ({ halfLength, halfWidth }: Layout, corner: number, inset: number) =>
  rounded(halfLength - inset, halfWidth - inset, Math.max(0.001, corner - inset));

/** The spot `share` of the way through a tile, and `inset` from the slab's edge. */
export type Tile = (share: number, inset: number) => Spot;

/**
 * Cuts the band whose middle is `inset` from the edge into tiles about `size` long. Each side has
 * a whole number of them, and so has each corner that is round enough to have any.
 */
export function tilesRound(layout: Layout, corner: number, inset: number, size: number): Tile[] {
  const [along, across] = [layout.halfLength - corner, layout.halfWidth - corner];
  const cut = (length: number, at: Tile) => {
    const count = Math.round(length / size);
    return Array.from({ length: count }, (_, index): Tile => {
      return (share, inset) => at((index + share) / count, inset);
    });
  };
  return [0, 1, 2, 3].flatMap((quarter) => {
    const [half, out] = quarter % 2 ? [across, along] : [along, across];
    const [cos, sin] = [Math.cos((quarter * Math.PI) / 2), Math.sin((quarter * Math.PI) / 2)];
    const turned = (x: number, y: number) => ({
      along: x * cos - y * sin,
      across: x * sin + y * cos,
    });
    const side: Tile = (share, inset) => turned((2 * share - 1) * half, out + corner - inset);
    const bend: Tile = (share, inset) => {
      const [angle, radius] = [(share * Math.PI) / 2, corner - inset];
      return turned(half + Math.sin(angle) * radius, out + Math.cos(angle) * radius);
    };
    return [...cut(2 * half, side), ...cut(((corner - inset) * Math.PI) / 2, bend)];
  });
}
