import type { Motion, Side } from "../bindings";
import { pitOf } from "../board/place";

/** One move's steps, and what they come to. */
export interface Sowing {
  side: Side;
  pit: number;
  freeTurn: boolean;
  captured: number;
  skipped: Side | null;
  steps: Motion[];
}

/** Cuts an update's steps at each lift. */
export function sowingsOf(steps: Motion[]): Sowing[] {
  const sowings: Sowing[] = [];
  for (const step of steps) {
    if (step.kind === "lift") {
      const [side, pit] = [step.side, pitOf(step.from)];
      sowings.push({ side, pit, freeTurn: false, captured: 0, skipped: null, steps: [] });
    }
    const sowing = sowings.at(-1);
    if (!sowing) continue;
    sowing.steps.push(step);
    if (step.kind === "freeTurn") sowing.freeTurn = true;
    if (step.kind === "capture") sowing.captured += step.seeds;
    if (step.kind === "skip") sowing.skipped = step.side;
  }
  return sowings;
}
