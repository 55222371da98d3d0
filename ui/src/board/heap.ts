import type { Hollow, Spot } from "./layout";
import { clamp, randomFrom } from "./numbers";

/** Where a seed rests, from its hollow's middle, and how many seed radii above the floor. */
export interface Slot extends Spot {
  height: number;
}

/** How far the longest seed, at the top of a heap, extends from its middle, in seed radii. */
export const SEED_EXTENT = 1.25;
const TRIES = 90;

/**
 * The resting places of a hollow's first, second and later seeds. Each is the lowest of many
 * spots tried on the bowl and on the seeds before it, so none moves when another lands.
 */
export function heapIn(hollow: Hollow, seedRadius: number, variety: number) {
  const random = randomFrom(variety);
  const room = hollow.radius - seedRadius * SEED_EXTENT;
  const slots: Slot[] = [];

  function restingHeight(along: number, across: number) {
    const bowl = (along ** 2 + (across * (room / (room + hollow.reach))) ** 2) / room ** 2;
    let height = bowl * 0.8;
    let highest = 0;
    for (const slot of slots) {
      const apart = ((slot.along - along) ** 2 + (slot.across - across) ** 2) / seedRadius ** 2;
      if (apart < 3.7) highest = Math.max(highest, slot.height + Math.sqrt(3.7 - apart));
    }
    if (highest > 0) height = Math.max(height, highest + 0.3);
    return height;
  }

  function settle(): Slot {
    let best = { along: 0, across: 0, height: Infinity };
    // A first seed that found the exact middle would make every heap the same flower.
    const tries = slots.length ? TRIES : 4;
    for (let tried = 0; tried < tries; ) {
      const along = (2 * random() - 1) * room;
      const across = (2 * random() - 1) * (room + hollow.reach);
      if (Math.hypot(along, across - clamp(across, -hollow.reach, hollow.reach)) > room) continue;
      tried++;
      const height = restingHeight(along, across);
      if (height < best.height) best = { along, across, height };
    }
    return best;
  }

  return (index: number): Slot => {
    while (slots.length <= index) slots.push(settle());
    return slots[index] as Slot;
  };
}

export type Heap = ReturnType<typeof heapIn>;
