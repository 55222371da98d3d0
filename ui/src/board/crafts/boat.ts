/** The shape of a congkak: a boat, with the badges and plaques beside it on a mat. */

import { EDGING, type Layout, type layOut, THICKNESS } from "../layout";
import { clamp } from "../numbers";
import { Relief } from "../relief";

const PIT_RADIUS = 0.425;
const LANE = 0.05;
/** The wood outside the pits. */
const GUNWALE = 0.25;
/** The mat beyond the tip of each prow. */
const MARGIN = 0.12;

export const layOutBoat: typeof layOut = (width, height, pits, lie) =>
  lie === "upright" ? fit(height, width, pits, true) : fit(width, height, pits, false);

function fit(length: number, width: number, pits: number, upright: boolean): Layout {
  const [lostLength, lostWidth] = upright ? [THICKNESS, 0] : [0, THICKNESS];
  // Length is what a phone lacks when upright, so there the prows are shorter.
  const shortest = pits / 2 + (upright ? 1.7 : 2.25);
  const pitchFor = (half: number) =>
    Math.min(length / (2 * shortest + lostLength), width / (2 * half + lostWidth));
  const rough = pitchFor(2);
  const size = rough < 24 ? 0.66 : clamp(23 / rough, 0.3, upright ? 0.58 : 0.48);
  const numeral = rough < 30 ? 0 : clamp(10 / rough, 0.14, 0.26);
  const slimmest = LANE + 2 * (PIT_RADIUS + EDGING) + GUNWALE;
  const narrowest = slimmest + 0.14 + size + numeral + 0.14;
  const pitch = pitchFor(narrowest);
  const halfWidth = Math.min((width / pitch - lostWidth) / 2, narrowest + (upright ? 1.15 : 0.25));
  const halfLength = Math.min((length / pitch - lostLength) / 2, pits / 2 + 2.6);

  const spare = halfWidth - narrowest;
  const reach = upright ? spare * 0.2 : 0;
  const beam = slimmest + 2 * reach;
  const gap = (spare - 2 * reach) / 4;
  const radius = upright ? 0.47 : 0.62;
  const plaque = upright
    ? { length: clamp(36 / pitch, 0.68, 0.92), width: clamp(70 / pitch, 1.1, halfWidth * 0.5) }
    : { length: clamp(70 / pitch, 1, 1.45), width: clamp(33 / pitch, 0.52, 0.72) };
  return {
    pits,
    upright,
    pitch,
    halfLength,
    halfWidth,
    lane: LANE,
    pit: {
      along: (1 - pits) / 2,
      across: LANE + EDGING + PIT_RADIUS + reach,
      radius: PIT_RADIUS,
      reach,
    },
    store: {
      along: pits / 2 + 0.02 + EDGING + radius,
      across: 0,
      radius,
      reach: upright ? reach * 1.5 : 0,
    },
    badge: { across: beam + 0.14 + gap + size / 2, size },
    numeral: { across: beam + 0.14 + gap * 1.5 + size + numeral / 2, size: numeral },
    plaque: {
      ...plaque,
      along: halfLength - 0.2 - plaque.length / 2,
      across: halfWidth - 0.2 - plaque.width / 2,
    },
    seedRadius: 0.128 + reach * 0.075,
  };
}

export const tipOf = (layout: Layout) => layout.halfLength - MARGIN;

/** Half the hull's width at `along`. It is below 0 beyond the tip. */
export function beamAt(layout: Layout, along: number) {
  const { pits, pit } = layout;
  const beam = pit.across + pit.reach + pit.radius + EDGING + GUNWALE;
  const start = pits / 2 - 0.9;
  const share = Math.max(0, Math.abs(along) - start) / (tipOf(layout) - start);
  if (share > 1) return (1 - share) * beam;
  // Full at the last pit, then drawn in to a beak.
  const [squared, beak] = [share * share, layout.upright ? 0.25 : 0.7];
  return beam * (1 - squared * share * (1 + beak - beak * squared));
}

export class Hull extends Relief {
  protected override shape(across: number) {
    const { layout, alongs } = this;
    const { pits, pit, store } = layout;
    const nearPits = Math.abs(Math.abs(across) - pit.across) < pit.reach + 0.5;
    for (let index = 0; index < alongs.length; index++) {
      const along = alongs[index] as number;
      if (Math.abs(across) > beamAt(layout, along) + 0.4) this.cover[index] = 0;
      else {
        this.rim(index);
        if (this.isAtStore(along)) this.hollow(index, store);
        else if (nearPits && Math.abs(along) < pits / 2) this.hollow(index, pit);
      }
    }
  }

  protected override outside(along: number, across: number) {
    const beam = beamAt(this.layout, along);
    const slope = (beam - beamAt(this.layout, Math.abs(along) - 0.01)) * 100;
    return (Math.abs(across) - beam) / Math.sqrt(1 + slope * slope);
  }
}
