import type { Layout } from "./layout";
import { type Material, marble, stone, wood } from "./materials";
import type { Relief } from "./relief";

/** What a board is made of and how it is decorated. Colours are `0xrrggbb`. */
export interface Finish {
  material: Material;
  /** The material's darkest, middle and lightest tone. */
  tones: [number, number, number];
  /** The same inside the hollows, where they are stained or lined to set off the counters. */
  lining?: [number, number, number];
  gloss: number;
  /** The radius of the slab's corners, in pitches. */
  corner: number;
  /** An SVG path 100 wide and 20 high about its origin, inlaid between each pair of pits. */
  motif: string;
  inlay: string;
  /** The shape of a slab that is not the usual one. */
  Relief?: typeof Relief;
  /** Draws on the carved slab, in pixels from its middle, before the pits are numbered. */
  ornament?(context: CanvasRenderingContext2D, layout: Layout): void;
}

const LEAVES = "M-44 0q17-12 34 0q-17 12-34 0M44 0q-17-12-34 0q17 12 34 0M-6 0l6-7 6 7-6 7z";
const STAR = "M0-12l3 9 13 3-13 3-3 9-3-9-13-3 13-3zM-36 0l4-3 4 3-4 3zM28 0l4-3 4 3-4 3z";
const FRET = "M-50 6h34v-12h32v12h34v3h-37v-12h-26v12h-37zM-4 2h8v7h-8z";

export const FINISHES = {
  classic: {
    material: wood,
    tones: [0x572a10, 0x9c5c28, 0xcf9350],
    gloss: 0.5,
    corner: 0.62,
    motif: LEAVES,
    inlay: "#f3dcab",
  },
  sungka: {
    material: wood,
    tones: [0x33100a, 0x732c18, 0xab5630],
    gloss: 0.6,
    corner: 0.72,
    motif: "M-50-2q12.5-12 25 0t25 0t25 0t25 0v4q-12.5 12-25 0t-25 0t-25 0t-25 0z",
    inlay: "#f3e6d2",
  },
  kalaha: {
    material: wood,
    tones: [0x9c7443, 0xd5b27c, 0xefd9ac],
    lining: [0x123a3c, 0x24615f, 0x3b8079],
    gloss: 0.3,
    corner: 0.4,
    motif: "M-14 0l14-10 14 10-14 10zM-6 0l6 4 6-4-6-4zM-38 0l8-6 8 6-8 6zM22 0l8-6 8 6-8 6z",
    inlay: "#9c2f22",
  },
  sprint: {
    material: wood,
    tones: [0x8a1a10, 0xb82c1a, 0xd9482a],
    lining: [0x1d1212, 0x352222, 0x4c3230],
    gloss: 0.9,
    corner: 0.66,
    motif: "M-50-8h25v8h25v-8h25v8h25v8h-25v-8h-25v8h-25v-8h-25z",
    inlay: "#fbe9cf",
  },
  pyramid: {
    material: stone,
    tones: [0xa06c36, 0xd3a464, 0xefd09a],
    lining: [0x54280f, 0x87491f, 0xad6b35],
    gloss: 0.1,
    corner: 0.2,
    motif:
      "M-21-3h7v-4h7v-4h14v4h7v4h7v6h-7v4h-7v4h-14v-4h-7v-4h-7zM-3-3v6h6v-6zM-42-3h14v6h-14zM28-3h14v6h-14z",
    inlay: "#14757c",
  },
  heavy: {
    material: stone,
    tones: [0x22262b, 0x474e56, 0x757d85],
    gloss: 0.3,
    corner: 0.3,
    motif: "M-13-8h26l7 8-7 8h-26l-7-8zM-10-4l-4 4 4 4h20l4-4-4-4zM-50-2h30v4h-30zM20-2h30v4h-30z",
    inlay: "#c98550",
  },
  grand: {
    material: marble,
    tones: [0xb58ab8, 0x552563, 0x2a1038],
    gloss: 0.9,
    corner: 0.52,
    motif:
      "M0-11q3 8 18 11q-15 3-18 11q-3-8-18-11q15-3 18-11M0-3l-4 3 4 3 4-3zM-48 0l20-3 4 3-4 3zM48 0l-20-3-4 3 4 3z",
    inlay: "#edc565",
  },
  walnut: {
    material: wood,
    tones: [0x20120b, 0x523420, 0x866040],
    gloss: 0.55,
    corner: 0.56,
    motif: LEAVES,
    inlay: "#dcb97e",
  },
  marble: {
    material: marble,
    tones: [0x74747c, 0xcfcbc6, 0xf6f2ea],
    gloss: 0.8,
    corner: 0.36,
    motif: FRET,
    inlay: "#a9802c",
  },
  jade: {
    material: marble,
    tones: [0xb9e2c0, 0x3f9670, 0x14563f],
    gloss: 1,
    corner: 0.68,
    motif: FRET,
    inlay: "#f0d488",
  },
  midnight: {
    material: wood,
    tones: [0x080b1c, 0x182145, 0x2f3f74],
    gloss: 0.9,
    corner: 0.56,
    motif: STAR,
    inlay: "#dfe6fa",
  },
} satisfies Record<string, Finish>;

export type FinishName = keyof typeof FINISHES;

export const isFinish = (name: string): name is FinishName => name in FINISHES;
