/** A teak boat with gilded prows, on a woven mat, and cowries. */

import "./congkak.css";
import type { Layout, Spot } from "../layout";
import { wood } from "../materials";
import { css, randomFrom } from "../numbers";
import { beamAt, Hull, layOutBoat, tipOf } from "./boat";
import { within } from "./border";
import { type Chisel, crossings, ornament, placed, polygon } from "./chisel";
import { type Counter, loop, oval } from "./counter";
import { lookOf } from "./craft";

const CORNER = 0.3;
const GILT = "#e9bd5c";
const SHELLS = [0xfaf0d8, 0xf3e2b4, 0xfdf7ea, 0xefdcb8, 0xf6e9d2];
const FLOWER =
  "M0 0q-13-16 0-42q13 26 0 42q-13 16 0 42q13-26 0-42q16-13 30 0q-14 13-30 0q-16-13-30 0q14 13 30 0";
/** Half of a bamboo shoot, which points along the boat, with a curl at its foot. */
const SHOOT =
  "M100 0Q62 2 44 13Q50 6 47 2M70 0Q36 6 22 24Q29 11 24 4M42 0Q8 8 2 26c-3 12 12 15 13 6";

/** A money cowrie, which lies either on its back, showing its toothed mouth, or on its mouth. */
const cowrie: Counter = (brush, variant) => {
  const colour = SHELLS[variant % SHELLS.length] as number;
  const turn = brush.random() * 2 * Math.PI;
  const shape = oval(1.22, 0.84, turn);
  brush.body(
    colour,
    (angle) => shape(angle) * (1 - 0.07 * Math.sin(2 * (angle - turn)) * Math.sin(angle - turn)),
    0.56,
  );
  if (variant % 3) {
    const teeth = [-0.7, -0.46, -0.22, 0.02, 0.26, 0.5, 0.72].map((x) => `M${x}-.2v.48`);
    brush.draw(teeth.join(""), turn, "#9a7440a0", 0.075);
    brush.draw("M-1.15 0Q0 .3 1.15 0Q0-.14-1.15 0", turn, "#3d210c");
    brush.shine(0.45);
  } else {
    brush.draw(loop(0.74, 0.47), turn, "#b4b5a870");
    brush.draw(loop(0.76, 0.49), turn, "#eb9a24d0", 0.11);
    brush.shine(0.95);
  }
  brush.shadow();
};

/** The hull's outline, `inset` within its edge. */
function hull(layout: Layout, inset: number) {
  const side: Spot[] = [];
  for (let step = -120; step <= 120; step++) {
    const along = (tipOf(layout) * step) / 120;
    const slope = (beamAt(layout, along + 0.01) - beamAt(layout, along - 0.01)) * 50;
    const across = beamAt(layout, along) - inset * Math.hypot(1, slope);
    if (across >= 0) side.push({ along, across });
  }
  return polygon(...side, ...side.map(({ along, across }) => ({ along: -along, across: -across })));
}

function gilding(chisel: Chisel, layout: Layout) {
  const { store, pit } = layout;
  chisel.groove(hull(layout, 0.185), 0.014);
  chisel.inlay(hull(layout, 0.125), GILT, 0.028);
  const foot = store.along + store.radius + 0.06;
  const size = tipOf(layout) - 0.3 - foot;
  const whole = SHOOT + mirrored(SHOOT);
  for (const side of size > 0.3 ? [1, -1] : []) {
    const spot = { along: side * foot, across: 0 };
    chisel.inlay(placed(whole, spot, size, side > 0 ? 0 : 180), GILT, 0.024);
  }
  for (const spot of crossings(layout)) {
    chisel.inlay(placed(FLOWER, spot, 0.42, 90), GILT);
    for (const side of [1, -1]) {
      const across = side * (pit.across + pit.reach + pit.radius - 0.02);
      chisel.inlay(placed(FLOWER, { ...spot, across }, 0.24), GILT);
    }
  }
}

/** The same path on the other side of its axis. Its numbers must come in pairs. */
function mirrored(svg: string) {
  let index = 0;
  return svg.replace(/-?\d+/g, (number) => ` ${index++ % 2 ? -number : number}`);
}

/** Strips of dyed pandanus, plaited on the slant, under all that is there already. */
function mat(chisel: Chisel, layout: Layout) {
  const { context } = chisel;
  const { halfLength, halfWidth, pitch } = layout;
  context.globalCompositeOperation = "destination-over";
  for (let coat = 1; coat <= 7; coat++) {
    chisel.coat(hull(layout, -coat * 0.012), "#00100c26", 0, -0.06 - coat * 0.022);
  }
  chisel.coat(within(layout, CORNER, 0.1), "#d9b56a", 0.02);
  chisel.coat(within(layout, CORNER, 0.045), "#7d2a22", 0.09);
  context.save();
  context.clip(within(layout, CORNER, 0));
  context.rotate(Math.PI / 4);
  const [strip, random] = [Math.max(0.11, 6 / pitch), randomFrom(3)];
  const count = Math.ceil((halfLength + halfWidth) / Math.SQRT2 / strip) + 1;
  for (let row = -count; row < count; row++) {
    for (let column = -count; column < count; column++) {
      const isOver = ((row + column) & 2) === 0;
      const isDyed = ((isOver ? row : column) & 7) === 0;
      const light = (isOver ? 1.08 : 0.82) + random() * 0.14;
      context.fillStyle = css(isDyed ? 0x2f6a52 : 0x1b5049, light);
      const [long, wide] = isOver ? [1.02, 0.86] : [0.86, 1.02];
      context.fillRect(column * strip, row * strip, strip * long, strip * wide);
    }
  }
  context.restore();
  chisel.coat(within(layout, CORNER, 0), "#0c2b28");
}

export const look = lookOf({
  name: "congkak",
  layOut: layOutBoat,
  counter: cowrie,
  arrows: true,
  finish: {
    material: wood,
    tones: [0x4a180b, 0x943d18, 0xc9702f],
    lining: [0x2e0e07, 0x612410, 0x8c421c],
    gloss: 0.75,
    corner: CORNER,
    motif: "",
    inlay: "#f3e2b8",
    Relief: Hull,
    ornament: ornament((chisel, layout) => {
      gilding(chisel, layout);
      mat(chisel, layout);
    }),
  },
});
