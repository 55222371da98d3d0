/** A walnut box with marquetry and mother-of-pearl stars, and small polished stones. */

import type { Layout, Spot } from "../layout";
import { wood } from "../materials";
import { css } from "../numbers";
import { bordered, tilesRound, within } from "./border";
import { type Chisel, crossings, from, ornament, polygon } from "./chisel";
import { type Counter, loop, oval } from "./counter";
import { lookOf } from "./craft";

const [BONE, EBONY, ROSEWOOD, TURQUOISE] = ["#f1e4c6", "#1b110c", "#a4402a", "#2f9c98"];
const STONES = [0xf1ebdf, 0xb9bcc0, 0xdcb98a, 0xc4674a, 0xe6dcc8, 0x74b9b0, 0x8f969e, 0xe0a878];
const [OUTER, INNER] = [0.11, 0.31];

/** A river pebble: no two are the same shape, and some have a band of quartz. */
const pebble: Counter = (brush, variant) => {
  const { random } = brush;
  const colour = STONES[variant % STONES.length] as number;
  const [turn, twist] = [random() * 6.3, random() * 6.3];
  const shape = oval(1.03 + random() * 0.07, 0.86 + random() * 0.06, turn);
  const lumps = (angle: number) => 0.06 * Math.sin(3 * angle + twist) + 0.025 * Math.sin(5 * angle);
  brush.body(colour, (angle) => shape(angle) + lumps(angle), 0.5);
  for (let speck = 0; speck < 16; speck++) {
    const paint = css(colour, speck % 2 ? 0.5 : 1.3, 0.4);
    brush.draw(loop(0.05, 0.035, random()), random() * 6.3, paint);
  }
  if (variant % 3 === 0) brush.draw("M.1-1.2q.45 1.2 0 2.4", turn, "#fff9", 0.13);
  brush.shine(0.5, 0.3);
  brush.shadow();
};

/** Eight points, each of a light and a shaded piece of shell. */
function star(chisel: Chisel, middle: Spot, radius: number) {
  const outline = (size: number) =>
    polygon(
      ...Array.from({ length: 16 }, (_, at) => from(middle, at / 16, at % 2 ? size * 0.66 : size)),
    );
  chisel.inlay(outline(radius), EBONY);
  const shells = ["#fbf6ec", "#cfd8d6", "#fbf3f0", "#d9cfd6"];
  for (let piece = 0; piece < 16; piece++) {
    const corner = (at: number) => from(middle, at / 16, radius * (at % 2 ? 0.56 : 0.86));
    chisel.coat(polygon(middle, corner(piece), corner(piece + 1)), shells[piece % 4] as string);
  }
  chisel.coat(outline(radius * 0.42), EBONY);
  chisel.coat(outline(radius * 0.33), TURQUOISE);
}

function border(chisel: Chisel, layout: Layout) {
  const middle = (OUTER + INNER) / 2;
  chisel.coat(within(layout, 0, middle), EBONY, INNER - OUTER);
  for (const [index, at] of tilesRound(layout, INNER, middle, 0.25).entries()) {
    const lozenge = (size: number) => {
      const wide = size * (INNER - OUTER);
      const ends = [at(0.5 - size, middle), at(0.5 + size, middle)] as const;
      return polygon(ends[0], at(0.5, middle - wide), ends[1], at(0.5, middle + wide));
    };
    chisel.coat(lozenge(0.48), BONE);
    chisel.coat(lozenge(0.24), index % 2 ? ROSEWOOD : TURQUOISE);
  }
  for (const inset of [OUTER, INNER]) chisel.inlay(within(layout, 0, inset), "#dcb877", 0.018);
}

function marquetry(chisel: Chisel, layout: Layout) {
  const { lane, halfLength, halfWidth, pits, badge } = layout;
  chisel.spareHollows();
  border(chisel, layout);
  const [end, side] = [halfLength - 0.22, halfWidth - 0.22];
  for (const along of [end, -end]) {
    for (const across of [side, -side]) star(chisel, { along, across }, 0.19);
  }
  const line = [-0.5, 0.5].map((share) => ({ along: share * (pits - 1), across: 0 }));
  if (lane > 0.1) chisel.inlay(polygon(...line), "#dcb877", 0.016);
  for (const spot of crossings(layout)) {
    star(chisel, spot, Math.min(0.15 + lane * 0.7, 0.36));
    for (const across of [badge.across, -badge.across]) {
      const lozenge = (size: number) =>
        polygon(
          ...[0.6, 1, 0.6, 1].map((far, at) => from({ ...spot, across }, at / 4, far * size)),
        );
      chisel.inlay(lozenge(0.16), BONE);
      chisel.coat(lozenge(0.085), ROSEWOOD);
    }
  }
}

export const look = lookOf({
  name: "mangala",
  layOut: bordered(0.22, 1.04),
  counter: pebble,
  finish: {
    material: wood,
    tones: [0x35200f, 0x74502e, 0xa67c4e],
    lining: [0x24150b, 0x52361f, 0x7a5634],
    gloss: 0.7,
    corner: 0.16,
    motif: "",
    inlay: BONE,
    ornament: ornament(marquetry),
  },
});
