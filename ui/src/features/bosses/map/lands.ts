/** Each boss's country: its ground, and a landmark that stands on the origin, 44 units high at most. */

import type { Boss } from "../../../bindings";
import { disc } from "../../../shared/portrait";

export interface Land {
  ground: string;
  /** Fills and their paths, from the back. */
  shapes: [string, string][];
}

const BARK = "#6b4222";
const pine = (x: number, y: number) => `M${x} ${y}h-10l6-10h-4l8-16 8 16h-4l6 10z`;

export const LANDS: Record<Boss, Land> = {
  pip: {
    ground: "#b5d873",
    shapes: [
      ["#c8402f", "M-16 0v-20l16-12 16 12V0z"],
      ["#6b2a1d", "M-20-18 0-35l20 17-2 3L0-29l-18 14z"],
      ["#fff3dc", `M-6 0v-13H6V0z${disc(0, -21, 3)}`],
      ["#f0c04a", "M17 0q1-14 8-14t8 14z"],
    ],
  },
  hazel: {
    ground: "#c4d26a",
    shapes: [
      [BARK, "M-4 0l1-20h6L4 0z"],
      ["#d9772b", `${disc(-11, -22, 10)}${disc(11, -22, 10)}${disc(0, -31, 12)}`],
      ["#f3b23f", `${disc(-5, -33, 4)}${disc(11, -24, 3)}${disc(-13, -22, 3)}`],
      [BARK, `${disc(12, -1, 2)}${disc(-11, 1, 2)}`],
    ],
  },
  lily: {
    ground: "#8fcb84",
    shapes: [
      ["#58b4d6", "M-24-10q2-13 22-13t24 11Q22 0 0 0t-24-10z"],
      [
        "#2f8a4c",
        `${disc(-10, -11, 5)}${disc(8, -8, 4)}M15-18l1-16h1.5l1 16zM20-16l2-13h1.5l-1 13z`,
      ],
      ["#ff9cc4", "M-14-12l1-6 3 3 3-3 1 6z"],
      [BARK, "M15-38h3.5v8H15z"],
    ],
  },
  tusk: {
    ground: "#dff0f5",
    shapes: [
      ["#9cc9e2", "M-22 0l12-32 8 12 6-18L20 0z"],
      ["#fff", "M-22 0l12-32 2 18 6-6 6-18 1 38z"],
    ],
  },
  bramble: {
    ground: "#a6c977",
    shapes: [
      ["#3d7a3a", "M-22 0q-4-16 8-17 2-13 14-11 13-3 15 11Q26-16 22 0z"],
      ["#5c2468", `${disc(-12, -8, 3)}${disc(0, -19, 3)}${disc(12, -7, 3)}`],
      ["#e0455a", `${disc(-1, -7, 2.5)}${disc(10, -16, 2.5)}${disc(-9, -16, 2)}`],
    ],
  },
  bandit: {
    ground: "#86b56c",
    shapes: [
      ["#2c6343", pine(16, -8)],
      ["#ecd29a", "M-22 0l15-28L9 0z"],
      ["#5a3a1e", "M-12 0l5-15 5 15z"],
      ["#f2762e", "M14 1q-3-6 4-12 0 4 3 6t0 6z"],
    ],
  },
  bruno: {
    ground: "#72a566",
    shapes: [
      ["#2c6343", `${pine(-18, -10)}${pine(17, -12)}`],
      ["#8b8478", "M-20 0q2-26 20-26T20 0z"],
      ["#2b1f18", "M-8 0q0-15 8-15T8 0z"],
    ],
  },
  juniper: {
    ground: "#a9b98a",
    shapes: [
      ["#3f7566", "M-20 0q-3-20 7-32Q-3-20-6 0zM-4 0q-3-26 7-40Q13-26 10 0z"],
      ["#a58be0", `${disc(16, -3, 4)}${disc(22, -1, 3)}${disc(-13, -12, 2)}${disc(3, -20, 2)}`],
    ],
  },
  moss: {
    ground: "#8da874",
    shapes: [
      ["#77797a", "M-17 0l1-24h9L-6 0zM6 0l1-24h9L17 0z"],
      ["#96999a", "M-21-22v-9l41-2v10z"],
      ["#4f8a3c", "M-21-31l22-1q-2 7-8 4-7 6-14 2zM5 0q6-10 13 0z"],
    ],
  },
  vesper: {
    ground: "#8487b0",
    shapes: [
      ["#fbeaa6", "M19-42a8 8 0 1 0 6 13 7 7 0 0 1-6-13z"],
      ["#4a4470", "M-10 0l2-26H8L10 0z"],
      ["#2d2850", "M-13-25 0-43l13 18z"],
      ["#ffd75e", "M-2.5-12v-6a2.5 2.5 0 0 1 5 0v6z"],
    ],
  },
  inky: {
    ground: "#d9c48e",
    shapes: [
      ["#3a7fb0", "M-26-4q4-10 26-10T26-4Q22 3 0 3t-26-7z"],
      [BARK, "M-19-16 18-9 12-2H-14zM-1-12l5-29 2 .5-5 29z"],
      ["#fff3dc", "M6-38l14 13-5 1 2 6-14-1z"],
    ],
  },
  ember: {
    ground: "#a9765c",
    shapes: [
      ["#8d8580", `${disc(4, -38, 5)}${disc(12, -42, 3.5)}`],
      ["#4b332c", "M-25 0l18-30H7L25 0z"],
      ["#f2622e", "M-7-30H7l5 9-6-2-2 13-4-11-7 4-3-7z"],
      ["#ffd04a", "M-5-30H5l-4 6z"],
    ],
  },
};
