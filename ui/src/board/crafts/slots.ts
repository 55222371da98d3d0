/** The shape of a board for Toguz Kumalak: long slots, and two kazans. */

import { EDGING, type Layout, type layOut, THICKNESS } from "../layout";
import { clamp } from "../numbers";
import { Relief } from "../relief";

const RIM = 0.13;
/** In pixels. With a smaller pitch, a board that lies sideways has no width for kazans in its middle. */
const ROOMY = 62;
/** A slot's length in balls' radii: five pairs and the odd ball. */
const SLOT = 13;

/** The kazans lie between the rows, as on a real board, unless the slots would be too short. */
export const layOutSlots: typeof layOut = (width, height, pits, lie) => {
  if (lie === "upright") return fit(height, width, pits, true, true);
  const between = fit(width, height, pits, false, true);
  const isRoomy = between.pitch >= ROOMY && lie !== "picture";
  return isRoomy ? between : fit(width, height, pits, false, false);
};

function fit(
  length: number,
  width: number,
  pits: number,
  upright: boolean,
  between: boolean,
): Layout {
  const [lostLength, lostWidth] = upright ? [THICKNESS, 0] : [0, THICKNESS];
  const shortest = pits / 2 + (between ? 0.17 : 1.4);
  const narrowest = upright ? 3.3 : between ? 2.75 : 2.15;
  const pitch = Math.min(length / (2 * shortest + lostLength), width / (2 * narrowest + lostWidth));
  const halfWidth = Math.min((width / pitch - lostWidth) / 2, between ? 3.9 : 3);
  const halfLength = Math.min((length / pitch - lostLength) / 2, shortest + (between ? 0.85 : 0));

  // A board too small for numerals gives their room to its badges.
  const size = pitch < 24 ? 0.7 : clamp(23 / pitch, 0.3, upright ? 0.54 : 0.48);
  const numeral = pitch < 24 ? 0 : clamp(10 / pitch, 0.14, 0.25);
  const lane = between ? clamp(33 / pitch, 0.5, upright ? 0.8 : 0.55) : 0.04;
  const outer = halfWidth - RIM - numeral - size - 0.07;
  const slot = outer - lane - 2 * EDGING;
  const seedRadius = Math.min(0.165, slot / SLOT);
  const radius = clamp(seedRadius * 2.75, 0.3, 0.41);
  return {
    pits,
    upright,
    pitch,
    halfLength,
    halfWidth,
    lane,
    pit: { along: (1 - pits) / 2, across: (lane + outer) / 2, radius, reach: slot / 2 - radius },
    badge: { across: outer + 0.04 + size / 2, size },
    numeral: { across: halfWidth - RIM - numeral / 2, size: numeral },
    seedRadius,
    ...(between ? kazansBetween(pits, lane, pitch, upright) : kazansAtEnds(pits, halfWidth, pitch)),
  };
}

/** End to end, each with its plaque at the outer end. */
function kazansBetween(pits: number, lane: number, pitch: number, upright: boolean) {
  const end = pits / 2 - 0.04;
  const length = upright ? clamp(36 / pitch, 0.66, 0.9) : clamp(76 / pitch, 0.94, 1.2);
  const width = upright ? 2 * lane - 0.04 : clamp(40 / pitch, 0.56, 0.7);
  const radius = lane - 0.09 - EDGING;
  const [from, to] = [0.1, end - length - 0.12];
  return {
    store: {
      along: (from + to) / 2,
      across: 0,
      radius,
      reach: 0,
      stretch: (to - from) / 2 - radius,
    },
    plaque: { along: end - length / 2, across: 0, length, width },
    storeCell: { along: pits / 4, across: 0, length: pits / 2, width: 2 * lane },
  };
}

function kazansAtEnds(pits: number, halfWidth: number, pitch: number) {
  const [along, radius] = [pits / 2 + 0.66, 0.52];
  const width = clamp(33 / pitch, 0.48, 0.75);
  const [from, to] = [0.25 - halfWidth, halfWidth - 0.32 - width];
  return {
    store: { along, across: (from + to) / 2, radius, reach: (to - from) / 2 - radius },
    plaque: { along, across: halfWidth - 0.2 - width / 2, length: 1.26, width },
  };
}

export class Slotted extends Relief {
  override isAtStore(along: number) {
    const { storeCell, lane } = this.layout;
    return storeCell ? Math.abs(this.across) < lane - 0.04 : super.isAtStore(along);
  }

  protected override shape(across: number) {
    super.shape(across);
    if (!this.layout.storeCell || !this.isAtStore(0)) return;
    for (let index = 0; index < this.alongs.length; index++) this.hollow(index, this.layout.store);
  }
}
