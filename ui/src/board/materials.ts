import { noise, ramp } from "./numbers";

export interface Material {
  /**
   * The tone of a solid block at a point, about 0 (darkest) to 1. Because it has depth, the grain
   * bends where a hollow cuts through it.
   */
  tone(along: number, across: number, depth: number): number;
  /** How far along the board, in pitches, its tone hardly changes. */
  smoothness: number;
}

function woodTone(along: number, across: number, depth: number) {
  const drift = noise(along * 0.21 + 9, across * 0.55 + 3);
  const waver = noise(along * 1.3, across * 3.1 + 20);
  // Rings round a trunk that lies a little askew under the board, which gives a plank its arches.
  const offset = across + 0.35 + along * 0.05 + drift * 0.5;
  const below = 1.15 - depth * 0.9 + along * 0.075;
  const age = (Math.sqrt(offset * offset + below * below) + drift * 0.22 + waver * 0.022) * 13;
  const year = age - Math.floor(age);
  const lateWood = year * year * ramp(1, 0.84, year);
  const band = noise(age * 0.42, 5.5);
  const fibre = noise(along * 2.2 + age * 0.3, (across + drift * 0.25) * 62);
  const pore = ramp(0.7, 0.95, noise(along * 11 + across * 31, (across + drift * 0.25) * 135));
  return 0.36 + band * 0.34 + fibre * 0.17 + waver * 0.07 - lateWood * 0.36 - pore * 0.15;
}

function marbleTone(along: number, across: number, depth: number) {
  const cloud =
    noise(along * 0.7 + 4, across * 0.7 + depth) * 0.56 +
    noise(along * 1.9 + across, across * 1.9 - along) * 0.27 +
    noise(along * 5.3 - across * 2, across * 5.3 + along * 2) * 0.07 +
    noise(along * 17, across * 17) * 0.015;
  const vein = Math.abs(Math.sin(along * 0.9 + across * 1.3 + depth * 2 + cloud * 4.5));
  const thread = Math.abs(Math.sin(across * 1.1 - along * 1.4 + cloud * 6));
  return 0.52 + cloud * 0.56 - 0.04 / (vein + 0.09) - 0.007 / (thread + 0.04);
}

function stoneTone(along: number, across: number, depth: number) {
  const drift = noise(along * 0.6, across * 0.9 + 11);
  const bed = across + along * 0.16 + drift * 0.4 + depth;
  const layers = noise(bed * 3.5, 2.5) * 0.3 + noise(bed * 15, along * 0.8) * 0.17;
  const grit = noise(along * 61 + across * 23, across * 61 - along * 23);
  return 0.14 + layers + drift * 0.14 + grit * 0.2;
}

export const wood: Material = { tone: woodTone, smoothness: 0.022 };
export const marble: Material = { tone: marbleTone, smoothness: 0.014 };
export const stone: Material = { tone: stoneTone, smoothness: 0.01 };
