/** The last six bosses. */

import { BLUSH, both, burst, CREAM, type Drawing, INK, line, oval, patch, solid } from "./drawing";

export const bruno: Drawing = {
  backdrop: "#ffd98a",
  shapes: [
    both(solid("#8a5630", oval(25, 27, 11))),
    both(patch("#d9a671", oval(25, 27, 5.5))),
    solid("#7a4a28", oval(50, 102, 36, 28)),
    solid("#2e7d6b", "M24 70q26 12 52 0l2 12-9 4 3 16H58l-1-13q-20 2-35-7z"),
    line("M33 78l-2 7m13-5v8m17 7h8", CREAM, 2.6),
    solid("#9a6438", "M50 22c-22 0-32 14-33 32 0 18 14 25 33 25s33-7 33-25c-1-18-11-32-33-32z"),
    patch("#ecc898", oval(50, 64, 15, 12.5)),
    both(patch(BLUSH, oval(27, 60, 4.6, 3))),
    patch(INK, "M43 56q7-4 14 0-1 7-7 7t-7-7z"),
  ],
  eyes: [46, 14],
  mouth: [66, 1],
};

export const juniper: Drawing = {
  backdrop: "#aeb8f2",
  shapes: [
    solid("#eadfd0", "M34 44Q20 18 31 4q16 10 15 36z"),
    patch("#f7a8b0", "M37 36q-8-14-5-24 9 8 9 23z"),
    solid("#eadfd0", "M54 40q-2-24 13-31 18 2 21 22-10 0-17-9 1 12-5 22z"),
    patch("#f7a8b0", "M59 36q-1-14 7-20 2 10-3 21z"),
    solid("#eadfd0", oval(50, 102, 22, 22)),
    solid("#f8f1e6", "M50 34c-16 0-23 10-24 22-7 14 3 28 24 28s31-14 24-28c-1-12-8-22-24-22z"),
    solid("#4a56b8", oval(66, 39, 3.4) + oval(72, 43, 3.4)),
    both(solid("#e0457b", "M50 89l-13-6v13z")),
    solid("#e0457b", oval(50, 89, 3.2)),
    both(patch(BLUSH, oval(32, 68, 4.6, 3))),
    both(line("M27 66l-13-2m13 7-12 3", INK, 1)),
    patch("#e0708a", "M46 64q4-2 8 0-1 5-4 5t-4-5z"),
  ],
  eyes: [56, 12],
  mouth: [71, 0.9],
};

export const moss: Drawing = {
  backdrop: "#f3e2b0",
  shapes: [
    solid("#56753a", "M6 84C4 40 24 17 50 17s46 23 44 67z"),
    both(line("M50 27H38l-9 13-13 2m22-15-4-7m-5 20 2 14-11 10H8", "#33491f", 2)),
    solid("#b79a54", "M2 80h96v22H2z"),
    solid(CREAM, "M66 24l3-9 5 2-3 10z"),
    solid("#dc4434", "M63 14q5-9 13-5t5 13z"),
    solid("#a3c46c", "M37 76h26l3 26H34z"),
    line("M41 89q9 3 18 0m-18 6q9 3 18 0", "#6f9143"),
    solid("#b7d67f", oval(50, 59, 27, 24)),
    both(patch(BLUSH, oval(31, 70, 4, 2.6))),
    both(patch(INK, oval(48, 66, 0.9))),
  ],
  eyes: [56, 12],
  mouth: [71, 1.3],
  front: [both(line(`${oval(38, 56, 9.5)}M47.5 55H50m-21.5-1-5-2`, "#8a5a12", 2))],
};

export const vesper: Drawing = {
  backdrop: "#3b3f7d",
  shapes: [
    patch("#ffe9a3", `M54 6a8 8 0 1 0 3 13 7 7 0 0 1-3-13z${burst(9, 44, 1, 3.5, 4)}`),
    both(solid("#ee7a26", "M20 48q-5-20 1-36 16 6 23 20z")),
    both(patch("#4a2418", "M25 37q-2-10 0-18 8 4 12 13z")),
    solid("#7b3f9e", oval(50, 104, 32, 28)),
    solid("#fff", "M37 76h26l-5 14-3-3-5 10-5-10-3 3z"),
    solid(
      "#f58a30",
      "M50 27c-18 0-28 9-30 21L8 61q20 9 30 16 12 8 24 0 10-7 30-16L80 48c-2-12-12-21-30-21z",
    ),
    both(patch("#fff", "M11 60q24-9 34 5l6 1v14q-7 0-12-4-12-8-28-16z")),
    patch(INK, "M45 64q5-3 10 0-1 6-5 6t-5-6z"),
  ],
  eyes: [50, 14],
  brow: "M-5-11q6-1 10 4",
  mouth: [72, 0.8],
  front: [both(line("M30 47l-4-3", INK, 2))],
};

export const inky: Drawing = {
  backdrop: "#1f6f8f",
  shapes: [
    line(oval(14, 38, 3) + oval(20, 26, 2) + oval(87, 40, 2.4), "#aee6f5", 1.2),
    both(solid("#9350bd", "M32 66q-14 10-16 0 3-8-3-9-9 2-7 14 5 18 30 8z")),
    both(solid("#9350bd", "M48 74q0 14 2 28H39q3-12-1-24z")),
    both(solid("#ad6bd6", "M30 68q2 14-7 15-7-3-7 3 4 10 16 6t13-18z")),
    solid("#b97ae0", "M50 21c-22 0-31 16-29 32 2 14 9 26 29 26s27-12 29-26c2-16-7-32-29-32z"),
    both(patch("#f5d0f7", oval(25, 88, 1.5) + oval(32, 87, 1.5) + oval(11, 71, 1.5))),
    solid("#23233a", "M18 33q10-3 14-14 18-15 36 0 4 11 14 14-14 5-32-1-18 6-32 1z"),
    line("M23 32q13 2 27-3 14 5 27 3", "#f4b82e"),
    patch("#fff", oval(50, 20, 3.8)),
    both(patch(BLUSH, oval(30, 63, 4.6, 3))),
  ],
  eyes: [52, 13],
  mouth: [65, 1.1],
};

export const ember: Drawing = {
  backdrop: "#8c1f2a",
  shapes: [
    patch("#e8642a", burst(50, 58, 37, 52, 12)),
    both(solid("#ffb83d", "M27 42L7 36l6 11-8 7 10 4-3 9 17-5z")),
    both(solid(CREAM, "M30 35Q18 25 23 10q5 12 18 17z")),
    solid("#1f8a70", "M33 76h34l8 26H25z"),
    solid("#ffd77a", "M41 80h18l3 22H38z"),
    line("M41 91h18", "#c98d24"),
    solid("#2aa888", "M50 25c-18 0-27 11-27 25q0 10 6 16h42q6-6 6-16c0-14-9-25-27-25z"),
    solid("#ffc933", "M39 29l-2-15 7 6 6-10 6 10 7-6-2 15z"),
    patch("#d6382e", oval(50, 23, 2.2)),
    solid("#62d1ad", "M50 57c-14-5-25 2-25 12s11 15 25 15 25-5 25-15-11-17-25-12z"),
    both(patch(INK, oval(41, 64, 2.4, 1.8))),
  ],
  eyes: [47, 13],
  brow: "M-6-10l12 5",
  mouth: [71, 1.7],
  front: [both({ ...solid("#fff", "M39 72l2.5 6 3-4.5z"), width: 1 })],
};
