/** A birch board with ram's-horn ornament, long slots, two kazans and balls of bone. */

import "./toguz.css";
import { hollowOf, type Layout } from "../layout";
import { wood } from "../materials";
import { within } from "./border";
import { type Chisel, crossings, ornament, placed } from "./chisel";
import { type Counter, loop } from "./counter";
import { lookOf } from "./craft";
import { laidInPairs, seatOf } from "./pairs";
import { layOutSlots, Slotted } from "./slots";

const CORNER = 0.34;
const [OXBLOOD, TURQUOISE] = ["#7c1f17", "#35c4bb"];
const BONES = [0xfaf2de, 0xf5ead0, 0xfcf6e8];
/** A stem that parts into two curled horns, with a bud between them. It points up. */
const HORNS =
  "M0 46V14C0-22 44-34 44-4C44 16 19 17 19 2C19-6 29-7 30-1" +
  "M0 14C0-22-44-34-44-4C-44 16-19 17-19 2C-19-6-29-7-30-1" +
  "M0-22l-6-11 6-12 6 12zM0 44q4-14 18-13M0 44q-4-14-18-13";

const ball: Counter = (brush, variant) => {
  brush.body(BONES[variant % BONES.length] as number, () => 1, 0.46);
  brush.spot(brush.random() - 0.5, brush.random() - 0.5, 0.7, 0xd8b070, 0.16);
  brush.shine(0.9);
  brush.shadow(0x1c0802, 1.5);
};

/** A ring at the tip of each slot, where its odd ball lies. */
function seats(chisel: Chisel, layout: Layout) {
  const { pits, pit, seedRadius } = layout;
  for (const near of [true, false]) {
    for (let number = 1; number <= pits; number++) {
      const { along, across } = hollowOf(layout, near, number);
      const spot = { along, across: across + Math.sign(across) * seatOf(pit, seedRadius) };
      chisel.coat(placed(loop(72, 72), spot, seedRadius), "#0005");
      chisel.coat(placed(loop(72, 72), spot, seedRadius), "#e9c98a50", seedRadius * 0.12);
    }
  }
}

/** A column of horns, back to back, on each end of a board that is long enough. */
function endPanels(chisel: Chisel, layout: Layout) {
  const { pits, halfLength, halfWidth, storeCell } = layout;
  const room = halfLength - pits / 2 - 0.22;
  if (!storeCell || room < 0.3) return;
  const pairs = Math.round((halfWidth - 0.2) / room);
  const step = (halfWidth - 0.2) / pairs;
  for (const side of [1, -1]) {
    for (let index = -pairs; index < pairs; index++) {
      const spot = { along: side * (pits / 2 + 0.05 + room / 2), across: (index + 0.5) * step };
      const size = Math.min(room, step * 1.04);
      chisel.inlay(placed(HORNS, spot, size, index & 1 ? 180 : 0), OXBLOOD, size * 0.085);
      if (index & 1 || index === -pairs) continue;
      chisel.inlay(placed(loop(6, 6), { ...spot, across: index * step }, size), TURQUOISE);
    }
  }
}

function carving(chisel: Chisel, layout: Layout) {
  const { badge, numeral } = layout;
  seats(chisel, layout);
  chisel.spareHollows();
  chisel.inlay(within(layout, CORNER, 0.085), OXBLOOD, 0.026);
  endPanels(chisel, layout);
  const size = Math.min(0.46, 0.94 - badge.size);
  for (const { along } of crossings(layout)) {
    for (const side of [1, -1]) {
      const spot = { along, across: side * (badge.across + numeral.size * 0.4) };
      chisel.inlay(placed(HORNS, spot, size, side > 0 ? 0 : 180), OXBLOOD, size * 0.085);
    }
  }
}

export const look = lookOf({
  name: "toguz",
  layOut: layOutSlots,
  heapIn: laidInPairs,
  counter: ball,
  finish: {
    material: wood,
    tones: [0xa8763e, 0xdbb173, 0xf0d6a2],
    lining: [0x2c0e09, 0x561d11, 0x7a301a],
    gloss: 0.45,
    corner: CORNER,
    motif: "",
    inlay: "#4a1a0e",
    Relief: Slotted,
    ornament: ornament(carving),
  },
});
