/** A bright lacquered board with a range of snowy peaks, and glass marbles. */

import "./avalanche.css";
import { type Layout, layOut } from "../layout";
import type { Material } from "../materials";
import { css, noise } from "../numbers";
import { within } from "./border";
import { type Chisel, crossings, ornament, placed, polygon } from "./chisel";
import { type Counter, loop } from "./counter";
import { lookOf } from "./craft";

const CORNER = 0.6;
const GLASSES = [0xf0343c, 0x1670e8, 0x12b04c, 0xffb310, 0x9440e0, 0xff6a14, 0xf23c9c];
const FLAKE = [0, 60, 120, 180, 240, 300].map((degrees) => ({
  degrees,
  arm: "M0 0H46M28 0l11-11M28 0l11 11",
}));

/** From turquoise at one end to deep blue at the other, with a fine sparkle. */
const lacquer: Material = {
  tone: (along, across) => 0.52 - along * 0.07 + noise(along * 70, across * 70) * 0.03,
  smoothness: 0.02,
};

/** A cat's eye: tinted glass round a twist of colour, which throws its light on the cup. */
const marble: Counter = (brush, variant) => {
  const colour = GLASSES[variant % GLASSES.length] as number;
  const turn = brush.random() * Math.PI;
  brush.body(colour, () => 1, 0.8);
  brush.wash(0.22, 0.34, 1.05, "#ffffffb8", "#ffffff60", "#ffffff10", "#fff0");
  brush.draw("M-.9 0C-.4-.9.2.3.9 0C.4.9-.2-.3-.9 0", turn, css(colour, 0.82));
  brush.draw("M-.86 0C-.3-.42.3.42.86 0", turn, variant % 2 ? "#fffd" : "#fff6a0", 0.11);
  brush.wash(0, 0, 1, ...[0, 0, 0, 0, 0.1, 0.75].map((opacity) => css(colour, 0.4, opacity)));
  brush.draw("M.72.2A.75.75 0 0 1 0 .76", 0, "#fff9", 0.1);
  brush.shine(1, 0.27);
  brush.draw(loop(0.07, 0.07, 0.1, -0.62), 0, "#fffc");
  brush.shadow(colour, 0.3);
  brush.shadow(0x0a2440, 0.42);
};

/** A range along each long side, whose peaks rise between the pits' badges. */
function peaks(chisel: Chisel, layout: Layout) {
  const { pits, halfWidth, badge, upright } = layout;
  const foot = halfWidth + 0.1;
  const tall = foot - badge.across + badge.size * (upright ? 0.4 : 0.75);
  for (const side of [1, -1]) {
    const at = (along: number, height: number) => ({
      along: along * side,
      across: (foot - height) * side,
    });
    const plain = foot - badge.across - badge.size * 0.4;
    chisel.coat(polygon(at(-9, 0), at(-9, plain), at(9, plain), at(9, 0)), "#123a86");
    for (let index = -1; index <= pits + 1; index++) {
      const [along, height] = [index - pits / 2, tall * (index % 2 ? 1 : 0.86)];
      const top = at(along, height);
      chisel.coat(polygon(at(along - 0.85, 0), top, at(along + 0.85, 0)), "#123a86");
      chisel.coat(polygon(at(along - 0.85, 0), top, at(along + 0.1, 0)), "#2459b4");
      const cap = (aside: number, down: number) => at(along + aside * 0.85, height * (1 - down));
      chisel.coat(polygon(top, cap(0.3, 0.3), cap(0.14, 0.25), cap(0.04, 0.38)), "#b5d6f7");
      chisel.coat(polygon(top, cap(-0.3, 0.3), cap(-0.11, 0.24), cap(0.04, 0.38)), "#fff");
    }
  }
}

function paintwork(chisel: Chisel, layout: Layout) {
  const { context } = chisel;
  // The shade in a white cup is the blue of snow, not grey.
  context.globalCompositeOperation = "screen";
  chisel.coat(chisel.hollows(0), "#3c7cc4");
  context.globalCompositeOperation = "source-atop";
  chisel.spareHollows();
  context.save();
  context.clip(within(layout, CORNER, 0.07));
  peaks(chisel, layout);
  context.restore();
  chisel.inlay(within(layout, CORNER, 0.07), "#fff", 0.035);
  const size = Math.min(0.26 + layout.lane * 1.1, 0.62);
  for (const spot of crossings(layout)) {
    for (const { degrees, arm } of FLAKE) {
      chisel.coat(placed(arm, spot, size, degrees), "#fff", size * 0.065);
    }
  }
}

export const look = lookOf({
  name: "avalanche",
  layOut: (...room) => {
    const layout = layOut(...room);
    return { ...layout, seedRadius: layout.seedRadius * 1.08 };
  },
  counter: marble,
  finish: {
    material: lacquer,
    tones: [0x1583e0, 0x17b4e0, 0x3fe0c8],
    lining: [0xe6f2ff, 0xf4fbff, 0xf4fffc],
    gloss: 1,
    corner: CORNER,
    motif: "",
    inlay: "#fff",
    ornament: ornament(paintwork),
  },
});
