import type { JSX } from "preact";
import type { Tier } from "../../bindings";
import { CREAM, type Drawing, DrawnPortrait, disc } from "../../shared/portrait";

const EMBLEMS: Record<Tier, Drawing> = {
  pebble: {
    sky: "#cfe0e4",
    shapes: [
      ["#7b8790", "M22 58q2-26 32-27t25 26q-3 18-30 17t-27-16z"],
      ["#aab5bc", "M33 48q5-11 21-11-12 4-21 11z"],
    ],
  },
  shell: {
    sky: "#8fd0d6",
    mirrored: true,
    shapes: [
      ["#e79a6b", "M51 80H37l3-9Q13 58 18 42q2-7 8-7 1-9 11-8 4-6 14-5z"],
      [CREAM, "M51 72V27h-2zM45 71 36 32l-2 1zM41 68 24 40l-2 2z"],
    ],
  },
  coral: {
    sky: "#1f7f96",
    mirrored: true,
    shapes: [
      [
        "#ff7a66",
        "M51 84H43l2-16Q22 66 19 47a4 4 0 0 1 8-1q1 7 5 9l-1-20a4 4 0 0 1 8 0l1 23 6 1V22q0-5 5-5z",
      ],
      ["#bfeef2", `${disc(23, 29, 3)}${disc(35, 20, 2)}`],
    ],
  },
  pearl: {
    sky: "#35407e",
    shapes: [
      ["#8d7fc0", "M16 58q4-40 34-40t34 40z"],
      ["#b9aee0", "M14 60h72q-6 22-36 22T14 60z"],
      ["#f1ecf7", disc(50, 52, 16)],
      ["#fff", disc(44, 46, 5)],
    ],
  },
  crown: {
    sky: "#8c1f33",
    mirrored: true,
    shapes: [
      ["#f4c23e", `M51 76H26l-7-40 18 15 14-27z${disc(19, 33, 5)}${disc(50, 23, 5)}`],
      ["#c98d17", "M51 76H26l-1.5-9H51z"],
      ["#3f86d6", disc(50, 56, 5)],
    ],
  },
};

export function Emblem({ tier }: { tier: Tier }): JSX.Element {
  return <DrawnPortrait drawing={EMBLEMS[tier]} />;
}
