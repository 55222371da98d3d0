/** What the steps and the view show, read off for both the motions and the words. */

import type { BoardView, Motion, Place } from "../../bindings";
import type { MotionOf } from "../choreography";
import { ownerOf, pitOf, rowOf } from "../place";

export const stepsOf = <Kind extends Motion["kind"]>(steps: Motion[], kind: Kind) =>
  steps.filter((step): step is MotionOf<Kind> => step.kind === kind);

export const isBarred = (board: BoardView, place: Place) =>
  ownerOf(place) === board.turn && board.barred.includes(pitOf(place));

export const isInRivalRow = ({ places, side }: MotionOf<"capture">) =>
  places.every((place) => ownerOf(place) !== side);

export const isChain = (capture: MotionOf<"capture">) =>
  capture.places.length > 1 && isInRivalRow(capture);

/** Each drop that the hand reaches by passing over a pit, with that pit. */
export function passedOver(steps: Motion[], pits: number): Map<Motion, Place> {
  const ring = [...rowOf("s", pits), ...rowOf("n", pits)];
  const passed = new Map<Motion, Place>();
  let last = -1;
  for (const step of steps) {
    const at = ring.indexOf(placeOf(step) as Place);
    if (at < 0) continue;
    const next = (last + 1) % ring.length;
    if (step.kind === "drop" && at !== next) passed.set(step, ring[next] as Place);
    last = at;
  }
  return passed;
}

function placeOf(step: Motion): Place | undefined {
  if (step.kind === "lift" || step.kind === "relay") return step.from;
  if (step.kind === "drop") return step.to;
  return step.kind === "dropThrough" ? step.pit : undefined;
}
