/** The first six bosses. */

import { BLUSH, both, burst, CREAM, type Drawing, INK, line, oval, patch, solid } from "./drawing";

export const pip: Drawing = {
  backdrop: "#a9def5",
  shapes: [
    both(solid("#f7bd2a", "M22 64Q8 62 7 72q5 11 19 8z")),
    solid("#ffdc52", oval(50, 62, 32, 33)),
    patch("#ffeea0", oval(50, 85, 17, 9)),
    solid("#fffdf5", "M25 42q0-29 24-30 24-1 27 26l-9-5-7 7-9-7-8 8-9-6z"),
    patch("#e3cfa8", oval(58, 21, 3, 2) + oval(65, 27, 1.6) + oval(39, 26, 2)),
    both(patch(BLUSH, oval(29, 67, 5, 3.4))),
    solid("#f08a24", "M44 67q6 12 12 0z"),
    solid("#ffa53a", "M42 66q8-9 16 0-8 5-16 0z"),
  ],
  eyes: [56, 13],
};

export const hazel: Drawing = {
  backdrop: "#cfe8a3",
  shapes: [
    solid("#a8501f", "M62 98c34-4 38-36 30-56-6-15-27-14-25 0 10 4 8 22-5 30z"),
    line("M80 40q11 16 2 36", "#d98a48", 3),
    both(solid("#cf6f2c", "M29 40q-9-14-4-31l5 6 2-4q9 9 11 20z")),
    both(patch("#ffc9a0", "M31 33q-3-7-2-12 7 5 8 10z")),
    solid("#cf6f2c", oval(50, 96, 24, 24)),
    solid("#dd8038", "M50 26c-16 0-24 10-25 24-10 7-7 27 25 27s35-20 25-27c-1-14-9-24-25-24z"),
    both(patch(CREAM, "M51 54q-9 5-17 2-13-1-11 7 4 13 28 13z")),
    both(patch(BLUSH, oval(31, 63, 4.5, 3))),
    patch(INK, "M46 55q4-2 8 0-1 5-4 5t-4-5z"),
    solid("#e0a75e", "M41 86q0 11 9 13 9-2 9-13z"),
    solid("#7a4420", "M39 87q1-8 11-8t11 8z"),
    both(solid("#dd8038", oval(37, 91, 5, 4))),
  ],
  eyes: [47, 12],
  mouth: [63, 1],
  front: [{ ...solid("#fff", "M47 65h6v6h-6z"), width: 1 }],
};

export const lily: Drawing = {
  backdrop: "#8fd6d9",
  shapes: [
    patch("#2f8f63", oval(50, 94, 46, 14)),
    solid("#63b845", oval(50, 92, 23, 20)),
    patch("#e9f7b8", oval(50, 96, 13)),
    solid("#7ccd52", "M44 37c-3-16-27-14-25 7C3 58 13 80 50 80s47-22 31-36c2-21-22-23-25-7z"),
    patch("#e9f7b8", "M22 69q28 9 56 0-8 10-28 10T22 69z"),
    both(solid("#ff9ec4", "M50 39q-14 0-15-14 12 0 15 14z")),
    solid("#ffd1e3", "M50 39q-12-11 0-24 12 13 0 24z"),
    both(patch(BLUSH, oval(24, 59, 5.5, 3.6))),
    both(patch(INK, oval(46, 52, 1.1))),
  ],
  eyes: [42, 18],
  mouth: [59, 2.2],
};

export const bandit: Drawing = {
  backdrop: "#f6cf7a",
  shapes: [
    both(solid("#7d8590", "M21 42q-7-16 0-27 15 2 21 14z")),
    both(patch("#343843", "M25 34q-3-8-1-13 8 2 11 8z")),
    solid("#7d8590", oval(50, 100, 27, 24)),
    solid("#d6382e", "M28 72h44q2 13-22 24-24-11-22-24z"),
    patch(CREAM, oval(50, 87, 1.6) + oval(40, 82, 1.6) + oval(60, 82, 1.6)),
    solid(
      "#a2aab5",
      "M50 24c-20 0-30 12-32 25L9 59l7 2-3 5q16 12 37 12t37-12l-3-5 7-2-9-10c-2-13-12-25-32-25z",
    ),
    both(patch("#fff", "M49 46q-6-14-17-10-10 4-13 18z")),
    both(patch("#343843", "M51 47q-10-8-20-5-9 4-14 17 15 7 34-4z")),
    patch("#fff", oval(50, 66, 13, 10.5)),
    patch(INK, oval(50, 60, 4.6, 3.2)),
  ],
  eyes: [50, 15],
  brow: "M-4-12l9 3",
  mouth: [67, 0.9],
};

export const bramble: Drawing = {
  backdrop: "#e7c6ee",
  shapes: [
    solid("#6a4228", burst(50, 58, 36, 46, 20)),
    patch("#94633b", burst(50, 58, 28, 38, 15)),
    both(solid("#f3cfa0", oval(27, 44, 6.5))),
    solid("#fbe2bb", "M50 43c-9-14-27-4-27 17 0 17 14 26 27 26s27-9 27-26c0-21-18-31-27-17z"),
    solid("#5cab42", "M65 23q-9-10-16-3 6 8 16 3z"),
    solid("#8b2f7a", oval(66, 24, 4) + oval(73, 25, 4) + oval(69, 31, 4)),
    both(patch(BLUSH, oval(31, 69, 4.6, 3))),
    patch(INK, oval(50, 67, 4.4, 3.6)),
    both(solid("#f3cfa0", oval(38, 88, 6, 4.5))),
  ],
  eyes: [57, 12],
  mouth: [74, 0.8],
};

export const tusk: Drawing = {
  backdrop: "#c4e4f4",
  shapes: [
    patch("#5aa5d6", "M0 74q8-7 16 0h68q8-7 16 0v26H0z"),
    solid("#b07f68", "M50 22c-22 0-28 16-29 34Q11 76 12 102h76q1-26-9-46c-1-18-7-34-29-34z"),
    line("M25 86q25 12 50 0", "#8b5d49"),
    solid("#fff", "M29 25q-7-13 21-15 28 2 21 15z"),
    solid("#24508f", "M29 23q21-5 42 0l2 8q-23-5-46 0z"),
    patch("#f4b82e", oval(50, 17, 2.8)),
  ],
  eyes: [45, 13],
  mouth: [71, 0.7],
  front: [
    both(solid("#fffdf5", "M33 66q-1 18 7 28 2-14 3-28z")),
    both(solid("#e6c3a5", "M50 56c-12-6-24 1-23 9 2 9 18 9 23 1z")),
    both(patch("#8b5d49", oval(34, 63, 1) + oval(39, 66, 1) + oval(40, 61, 1))),
    patch(INK, oval(50, 56, 5.5, 3.6)),
  ],
};
