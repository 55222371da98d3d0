import type { JSX } from "preact";
import type { Look } from "../../bindings";
import { CREAM, type Drawing, DrawnPortrait, disc, INK } from "../../shared/portrait";
import { languageTag } from "../../strings";

const DRAWINGS: Partial<Record<Look, Drawing>> = {
  fox: {
    sky: "#2f6b57",
    mirrored: true,
    shapes: [
      ["#c4551a", "M51 60H32Q22 80 20 100h31z"],
      [CREAM, "M51 70H37q0 18 14 30z"],
      ["#ea7a28", "M51 29q-6 0-10 2Q32 16 21 13q-6 16 0 32-3 9-10 15 14 16 40 20z"],
      ["#5a2610", "M25 22q-2 10 1 18l9-6q-4-8-10-12z"],
      [CREAM, "M11 60q16-7 26 0 7 5 10 13h4v9Q25 79 11 60z"],
      [INK, `${disc(37, 52, 3.6)}M51 70h-6q0 6 6 8z`],
      ["#fff", disc(36, 50.8, 1.2)],
    ],
  },
  owl: {
    sky: "#2b3670",
    mirrored: true,
    shapes: [
      ["#8a5a34", "M51 24q-12 0-18 3L19 17q-2 10 2 19-9 20-3 64h33z"],
      ["#dcb583", "M51 68q-20 2-22 32h22z"],
      ["#8a5a34", "M38 82l4 5 4-5-4 2zM46 91l4 5 1-3zM33 92l4 5 4-5-4 2z"],
      ["#f3dfbd", disc(36, 49, 15.5)],
      ["#f5b324", disc(37, 49, 9.5)],
      [INK, disc(37.5, 49, 6)],
      ["#fff", disc(35.5, 46.5, 2)],
      ["#5e391d", "M51 44Q40 28 21 27q18-3 30 9z"],
      ["#e07a1c", "M51 53l-6 4 6 13z"],
    ],
  },
  turtle: {
    sky: "#8fd3d8",
    mirrored: true,
    shapes: [
      ["#6b4a22", "M51 40Q8 42 4 100h47z"],
      ["#a0752f", "M24 57l6 12-8 10-11-3q4-12 13-19zM9 81l13 3 4 16H7z"],
      ["#5a9a45", "M51 60H37q1 24-5 40h19z"],
      ["#79bd57", "M51 20q-24 0-26 28 0 25 26 26z"],
      ["#5a9a45", `${disc(44, 28, 2.6)}${disc(36, 32, 1.7)}`],
      ["#fff", disc(38, 45, 7)],
      [INK, `${disc(39, 45.5, 4.4)}${disc(47, 55, 0.9)}M51 64q-9 0-15-6 4 9 15 9z`],
      ["#fff", disc(37.5, 43.8, 1.5)],
    ],
  },
  crane: {
    sky: "#e9a9a0",
    shapes: [
      ["#fbe3c0", disc(68, 70, 17)],
      ["#fff", "M8 100q4-20 26-20t28 20z"],
      ["#2d2a33", "M27 36q-3 18 5 30 3 9-1 20 9 6 18 0 2-14-3-24-2-8 14-16L56 30z"],
      ["#fff", "M27 38q0-19 17-19 8 0 12 8-2 14-14 15-7 3-10 20-6-12-5-24z"],
      ["#d92b25", "M35 21q14-7 22 8-12-2-22-8z"],
      ["#f0b63a", "M57 33l37 15-38-3q-3-6 1-12z"],
      [INK, disc(46, 33, 3)],
      ["#fff", disc(45.2, 32, 1)],
    ],
  },
};

/** A player's picture: a portrait from the shop, or else the first letter of their name. */
export function Portrait({ look, name }: { look: Look | null; name: string }): JSX.Element {
  const drawing = look && DRAWINGS[look];
  const letters = [...name];
  const hue = letters.reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return (
    <DrawnPortrait drawing={drawing ?? { sky: `hsl(${hue},42%,33%)`, shapes: [] }}>
      {!drawing && (
        <text x="50" y="68" fill={CREAM}>
          {letters[0]?.toLocaleUpperCase(languageTag())}
        </text>
      )}
    </DrawnPortrait>
  );
}
