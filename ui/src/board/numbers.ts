export const clamp = (value: number, low: number, high: number) =>
  value < low ? low : Math.min(value, high);

export const mix = (from: number, to: number, share: number) => from + (to - from) * share;

const ease = (share: number) => share * share * (3 - 2 * share);

/** Rises smoothly from 0 at `from` to 1 at `to`. */
export const ramp = (from: number, to: number, value: number) =>
  ease(clamp((value - from) / (to - from), 0, 1));

/** A repeatable stream of numbers in [0, 1), so that a board looks the same at every launch. */
export function randomFrom(seed: number) {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}

const LATTICE = new Float32Array(64 * 64).map(randomFrom(7));

/** Smooth noise in [0, 1), with features about one unit wide. */
export function noise(x: number, y: number) {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const right = ease(x - column);
  const down = ease(y - row);
  const above = (row & 63) << 6;
  const below = ((row + 1) & 63) << 6;
  const left = column & 63;
  const next = (column + 1) & 63;
  const topLeft = LATTICE[above | left] as number;
  const bottomLeft = LATTICE[below | left] as number;
  const top = topLeft + ((LATTICE[above | next] as number) - topLeft) * right;
  const bottom = bottomLeft + ((LATTICE[below | next] as number) - bottomLeft) * right;
  return top + (bottom - top) * down;
}

/** The red, green or blue of a colour written `0xrrggbb`. */
export const channel = (colour: number, index: number) => (colour >> (16 - 8 * index)) & 255;

/** A colour written `0xrrggbb`, as CSS, made `light` times as bright. */
export const css = (colour: number, light = 1, opacity = 1) =>
  `rgba(${[0, 1, 2].map((index) => Math.round(channel(colour, index) * light))},${opacity})`;
