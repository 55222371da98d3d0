import type { Hollow, Spot } from "./layout";
import { clamp, randomFrom } from "./numbers";

/** Where a seed rests, from its hollow's middle, and how many seed radii above the floor. */
export interface Slot extends Spot {
  height: number;
}

/** How far the longest seed, at the top of a heap, extends from its middle, in seed radii. */
export const SEED_EXTENT = 1.25;
/** The square of the distance at which two seeds touch: a little under two radii, as few are round. */
const TOUCHING = 3.5;
const TRIES = 70;

/**
 * The resting places of a hollow's first, second and later seeds. Each is the lowest of many
 * spots tried on the bowl and on the seeds before it, so none moves when another lands.
 */
export function heapIn(hollow: Hollow, seedRadius: number, variety: number): Heap {
  const random = randomFrom(variety);
  const room = hollow.radius - seedRadius * SEED_EXTENT;
  const slots: Slot[] = [];

  function rest(along: number, across: number): Slot {
    const past = across - clamp(across, -hollow.reach, hollow.reach);
    if (along ** 2 + past ** 2 > room ** 2) return { along, across, height: Infinity };
    let height = (0.5 * (along ** 2 + (across * 0.85) ** 2)) / (room + hollow.reach * 0.8) ** 2;
    for (const slot of slots) {
      const apart = ((slot.along - along) ** 2 + (slot.across - across) ** 2) / seedRadius ** 2;
      if (apart < TOUCHING) {
        height = Math.max(height, slot.height + 0.5 + Math.sqrt(TOUCHING - apart));
      }
    }
    return { along, across, height };
  }

  /** Tries spots all over the hollow, then ever closer to the best, as a seed rolls to a stop. */
  function nextSlot() {
    const jitter = (size: number) => (2 * random() - 1) * size;
    // A first seed that found the exact middle would make every heap the same flower or chain.
    const aside = room * (0.3 + random() * 0.25) * (random() < 0.5 ? 1 : -1);
    if (slots.length === 0) return rest(aside, jitter(room * 0.5));
    let best = rest(0, 0);
    for (let tried = 0; tried < 2 * TRIES; tried++) {
      const near = seedRadius * (2.05 - tried / TRIES);
      const slot =
        tried < TRIES
          ? rest(jitter(room), jitter(room + hollow.reach))
          : rest(best.along + jitter(near), best.across + jitter(near));
      if (slot.height < best.height) best = slot;
    }
    return best;
  }

  return (index: number): Slot => {
    while (slots.length <= index) slots.push(nextSlot());
    return slots[index] as Slot;
  };
}

/** Where seed number `index` of `count` rests. Only a heap that `shifts` minds the count. */
export type Heap = ((index: number, count?: number) => Slot) & { shifts?: boolean };
