/** A folding board of dark hardwood, chip-carved, with grey-green nickernuts. */

import type { Layout, Spot } from "../layout";
import { wood } from "../materials";
import { css } from "../numbers";
import { bordered, tilesRound, within } from "./border";
import { type Chisel, crossings, from, ornament, placed, polygon } from "./chisel";
import { type Counter, loop, oval } from "./counter";
import { lookOf } from "./craft";

const CORNER = 0.72;
const NUTS = [0xa9b39b, 0x93a389, 0xb9bfae, 0x9fab9f, 0xb0b48e, 0x899c86, 0xc2c6b8];
const HINGE = "M-30-17h60l5 5v24l-5 5h-60l-5-5v-24z";

/** Hard and smooth, with fine rings round a small brown scar. */
const nickernut: Counter = (brush, variant) => {
  const colour = NUTS[variant % NUTS.length] as number;
  const turn = brush.random() * 2 * Math.PI;
  const long = 1.04 + brush.random() * 0.07;
  brush.body(colour, oval(long, 1 / long, turn), 0.42);
  for (let ring = 1; ring < 8; ring++) {
    const paint = css(colour, ring % 2 ? 0.55 : 1.25, 0.2);
    brush.draw(loop(ring * 0.2, ring * 0.27, 0.75), turn, paint, 0.05);
  }
  if (variant % 3) brush.draw(loop(0.09, 0.13, 0.75), turn, "#4b3a22b0");
  brush.shine(0.75, 0.27);
  brush.shadow();
};

/** Two rows of chips, which leave a zigzag standing between them. */
function border(chisel: Chisel, layout: Layout) {
  const [outer, inner] = [0.115, 0.305];
  for (const at of tilesRound(layout, CORNER, 0.2, 0.27)) {
    chisel.chip(at(0.08, outer), at(0.92, outer), at(0.5, inner - 0.04));
    chisel.chip(at(0.58, inner), at(1.42, inner), at(1, outer + 0.04));
  }
  chisel.groove(within(layout, CORNER, 0.34), 0.016);
}

function rosette(chisel: Chisel, middle: Spot, radius: number) {
  for (let petal = 0; petal < 8; petal++) {
    const turns = petal / 8;
    const tip = from(middle, turns, petal % 2 ? radius * 0.72 : radius);
    const [left, right] = [-0.055, 0.055].map((aside) =>
      from(middle, turns + aside, radius * 0.45),
    );
    chisel.chip(middle, left as Spot, tip, right as Spot);
  }
}

function hinge(chisel: Chisel, spot: Spot, size: number) {
  chisel.inlay(placed(HINGE, spot, size), "#b58d45");
  chisel.coat(placed("M-33 0h66", spot, size), "#4c3410", size * 0.12);
  chisel.coat(placed("M-32 0h18M-9 0h18M14 0h18", spot, size), "#f0d694", size * 0.055, 0.003);
  for (const x of [-21, 21]) {
    for (const y of [-11, 11]) chisel.coat(placed(loop(3, 3, x, y), spot, size), "#4c3410");
  }
}

function carving(chisel: Chisel, layout: Layout) {
  const { halfLength, lane, pit, badge } = layout;
  chisel.spareHollows();
  border(chisel, layout);
  const fold = [-halfLength, halfLength].map((along) => ({ along, across: 0 }));
  chisel.groove(polygon(...fold), 0.02);
  const spots = crossings(layout);
  for (const [index, spot] of spots.entries()) {
    if (index === 0 || index === spots.length - 1) hinge(chisel, spot, Math.min(0.5 + lane, 0.8));
    else rosette(chisel, spot, Math.min(0.2 + lane * 0.8, 0.4));
    // A lozenge between each pair of badges.
    for (const side of [1, -1]) {
      const middle = { along: spot.along, across: side * (badge.across - pit.radius * 0.1) };
      const corners = [0.1, 0.22, 0.1, 0.22].map((far, index) => from(middle, index / 4, far));
      chisel.chip(...corners);
    }
  }
}

export const look = lookOf({
  name: "oware",
  layOut: bordered(0.22, 1.1),
  counter: nickernut,
  finish: {
    material: wood,
    tones: [0x1c0d09, 0x452416, 0x74432a],
    lining: [0x1c0c07, 0x432011, 0x6e3a1f],
    gloss: 0.6,
    corner: CORNER,
    motif: "",
    inlay: "#e6c795",
    ornament: ornament(carving),
  },
});
