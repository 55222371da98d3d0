import type { Motion } from "../../bindings";
import { clamp } from "../numbers";

/** The beats that a step of the hand takes at an even pace. */
const BEATS: Partial<Record<Motion["kind"], number>> = { drop: 1, dropThrough: 1, relay: 2.75 };
/** A move keeps its pace for this many beats, so that its start can be followed. */
const UNHURRIED = 9;
/** About how many beats the quick part of a move lasts, however long the move is. */
const QUICK_PART = 24;
/** A move of more beats than this is worth skipping. */
const LONG = 20;

const beatsOf = (step: Motion) => BEATS[step.kind] ?? 0;
const lengthOf = (steps: Motion[]) => steps.reduce((sum, step) => sum + beatsOf(step), 0);

export const isLong = (steps: Motion[]) => lengthOf(steps) > LONG;

/**
 * Each step's beat, as a share of the usual. A long move gathers speed, and slows again for its
 * last seeds, so that it is seen where they fall.
 */
export function tempoOf(steps: Motion[]): number[] {
  const length = lengthOf(steps);
  const quickest = clamp(QUICK_PART / length, 0.02, 0.45);
  let done = 0;
  return steps.map((step) => {
    done += beatsOf(step);
    const share = Math.max(quickest, 0.9 ** (done - UNHURRIED), 0.72 ** (length - done));
    return Math.min(1, share);
  });
}
