import { clamp } from "./numbers";

/**
 * Where everything lies. Lengths are in pitches (from one pit's middle to the next), measured
 * from the board's middle: `along` toward the near store, `across` toward the near row.
 */
export interface Layout {
  pits: number;
  upright: boolean;
  /** Pixels in one pitch. */
  pitch: number;
  halfLength: number;
  halfWidth: number;
  /** Half the width of the strip between the rows. */
  lane: number;
  /** The near side's; the far side is the same, turned half round. `pit.along` is pit 1's. */
  pit: Hollow;
  store: Hollow;
  badge: { across: number; size: number };
  /** The pit's number, outside its badge. Its size is 0 on a board too small for it. */
  numeral: { across: number; size: number };
  plaque: Area;
  /** What a finger can hit of a store that lies between the rows. */
  storeCell?: Area;
  seedRadius: number;
}

export interface Spot {
  along: number;
  across: number;
}

/** Every point within `radius` of a line that runs `reach` each way across the board. */
export interface Hollow extends Spot {
  radius: number;
  reach: number;
  /** How far the line runs each way along the board instead, for a store between the rows. */
  stretch?: number;
}

export interface Area extends Spot {
  length: number;
  width: number;
}

/** How much of the slab's front face shows below the board. */
export const THICKNESS = 0.11;
/** The band round each hollow that holds its coloured edge. */
export const EDGING = 0.044;
const PIT_RADIUS = 0.425;
const NARROWEST_LANE = 0.07;
const RIM = 0.12;
/** What a name of seven letters needs. */
const NAME_PIXELS = 70;

/** How a board lies. A picture lies sideways, and is never tapped. */
export type Lie = "upright" | "sideways" | "picture";

/** Lays the board out as large as `width` by `height` pixels allow. */
export function layOut(width: number, height: number, pits: number, lie: Lie): Layout {
  return lie === "upright" ? fit(height, width, pits, true) : fit(width, height, pits, false);
}

function fit(length: number, width: number, pits: number, upright: boolean): Layout {
  // Length is what a phone lacks when upright, so there the stores are slimmer.
  const storeRadius = upright ? 0.43 : 0.49;
  const end = upright ? 0.16 : 0.22;
  const storeAlong = pits / 2 + 0.05 + EDGING + storeRadius;
  const halfLength = storeAlong + storeRadius + EDGING + end;
  const [lostLength, lostWidth] = upright ? [THICKNESS, 0] : [0, THICKNESS];
  const pitchFor = (half: number) =>
    Math.min(length / (2 * halfLength + lostLength), width / (2 * half + lostWidth));

  // Numbers shrink less than the board does, so a rough pitch first fixes their share of it.
  const rough = pitchFor(1.6);
  const size = clamp(23 / rough, 0.29, upright ? 0.56 : 0.43);
  const numeral = rough < 24 ? 0 : clamp(10 / rough, 0.13, 0.26);
  const narrowest = NARROWEST_LANE + 2 * (PIT_RADIUS + EDGING) + 0.02 + size + numeral + RIM;
  const pitch = pitchFor(narrowest);
  const widest = Math.max(narrowest, upright ? 1.75 + pits * 0.19 : 1.9);
  const halfWidth = Math.min((width / pitch - lostWidth) / 2, widest);

  const spare = halfWidth - narrowest;
  const reach = spare * (upright ? 0.31 : 0.13);
  const lane = NARROWEST_LANE + spare * (upright ? 0.15 : 0.35);
  const across = lane + EDGING + PIT_RADIUS + reach;
  const outer = 2 * across - lane;
  const gap = (halfWidth - RIM - outer - size - numeral) / 3;

  // A plaque on a small board takes more of it, so that its name can be read.
  const named = Math.min(NAME_PIXELS / pitch, 2 * halfWidth - 2.4);
  const plaqueWidth = upright
    ? Math.max(clamp(halfWidth * 0.48, 0.9, 1.3), named)
    : clamp(33 / pitch, 0.48, 0.7);
  const plaqueLength = upright
    ? clamp(36 / pitch, 0.68, 0.9)
    : clamp(NAME_PIXELS / pitch, 0.94, 1.14);
  const plaqueEnd = halfWidth - 0.23;
  const storeFrom = 0.27 - halfWidth;
  const storeTo = plaqueEnd - plaqueWidth - EDGING - 0.07;
  return {
    pits,
    upright,
    pitch,
    halfLength,
    halfWidth,
    lane,
    pit: { along: (1 - pits) / 2, across, radius: PIT_RADIUS, reach },
    store: {
      along: storeAlong,
      across: (storeFrom + storeTo) / 2,
      radius: storeRadius,
      reach: (storeTo - storeFrom) / 2 - storeRadius,
    },
    badge: { across: outer + gap + size / 2, size },
    numeral: { across: halfWidth - RIM - gap - numeral / 2, size: numeral },
    plaque: {
      along: storeAlong - (upright ? 0.02 : 0),
      across: plaqueEnd - plaqueWidth / 2,
      length: plaqueLength,
      width: plaqueWidth,
    },
    seedRadius: 0.125 + reach * 0.075,
  };
}

/** The same thing on the near side, or on the far side. */
export const onSide = <T extends Spot>(near: boolean, spot: T): T =>
  near ? spot : { ...spot, along: -spot.along, across: -spot.across };

/** The hollow of pit number `pit`, or of the store for 0. */
export const hollowOf = (layout: Layout, near: boolean, pit: number): Hollow =>
  onSide(near, pit ? { ...layout.pit, along: layout.pit.along + pit - 1 } : layout.store);

/** The rectangle round a hollow, `margin` wider on every side. */
export const around = (hollow: Hollow, margin: number): Area => ({
  along: hollow.along,
  across: hollow.across,
  length: 2 * (hollow.radius + (hollow.stretch ?? 0) + margin),
  width: 2 * (hollow.radius + hollow.reach + margin),
});

/** What a finger can hit: for a pit, its whole strip from the lane to the rim, badge included. */
export function cellOf(layout: Layout, near: boolean, pit: number): Area {
  const { along } = hollowOf(layout, true, pit);
  const { halfWidth, lane, store } = layout;
  const { length } = around(store, EDGING);
  return onSide(
    near,
    pit
      ? { along, across: (halfWidth + lane) / 2, length: 1, width: halfWidth - lane }
      : (layout.storeCell ?? { along, across: 0, length, width: 2 * halfWidth }),
  );
}

/** Pixels right and down from the board's middle. This alone knows how the board is turned. */
export const toScreen = ({ upright, pitch }: Layout, { along, across }: Spot) =>
  upright ? { x: -across * pitch, y: along * pitch } : { x: along * pitch, y: across * pitch };

/** An area in pixels, with its corner measured from the board's middle. */
export function toBox(layout: Layout, area: Area) {
  const { x, y } = toScreen(layout, area);
  const size = toScreen(layout, { along: area.length, across: area.width });
  const width = Math.abs(size.x);
  return { left: x - width / 2, top: y - size.y / 2, width, height: size.y };
}

export type Box = ReturnType<typeof toBox>;

/** The whole slab, front face included. */
export function slabBox(layout: Layout): Box {
  const { halfLength, halfWidth, pitch } = layout;
  const top = toBox(layout, { along: 0, across: 0, length: 2 * halfLength, width: 2 * halfWidth });
  return { ...top, height: top.height + THICKNESS * pitch };
}
