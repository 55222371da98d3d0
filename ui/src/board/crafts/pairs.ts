/** Balls laid in pairs, as players of Toguz Kumalak lay them to tell odd from even. */

import type { Heap, heapIn, Slot } from "../heap";
import type { Hollow } from "../layout";
import { clamp } from "../numbers";

/** How far from a slot's middle its odd ball lies, toward the board's edge. */
export const seatOf = ({ radius, reach }: Hollow, ball: number) => reach + radius - ball * 1.3;

/** Pits are slots, and whatever is wider than a pair of balls needs is a kazan. */
export const laidInPairs: typeof heapIn = (hollow, ball) =>
  hollow.stretch || hollow.radius > 0.5 ? racked(hollow, ball) : paired(hollow, ball);

/**
 * Pairs fill the slot from the edge of the board inward, layer upon layer. A ball with no partner
 * always lies alone at the slot's tip, where nothing can cover it.
 */
function paired(hollow: Hollow, ball: number): Heap {
  const outward = Math.sign(hollow.across);
  const seat = seatOf(hollow, ball);
  const first = seat - ball * 2.25;
  const last = -hollow.reach - Math.sqrt(Math.max(0, (hollow.radius - ball) ** 2 - ball ** 2));
  const rows = Math.max(2, Math.floor((first - last) / (ball * 1.8)) + 1);
  const step = Math.min(ball * 2.05, (first - last) / (rows - 1));

  const heap = (index: number, count = index + 1): Slot => {
    if (index === count - 1 && count % 2) return { along: 0, across: seat * outward, height: 0 };
    let [row, layer] = [index >> 1, 0];
    // Every other layer rests in the dips of the one below, and so is a pair shorter.
    for (; row >= rows - (layer % 2); layer++) row -= rows - (layer % 2);
    const spread = [1.04, 1.04, 1.32, 1][layer % 4] as number;
    const inward = layer % 2 ? row + 0.5 : row * (layer % 4 ? 0.93 : 1);
    return {
      along: (index % 2 ? 1 : -1) * Math.min(ball * spread, hollow.radius - ball),
      across: (first - inward * step) * outward,
      height: layer * 2,
    };
  };
  return Object.assign(heap, { shifts: true });
}

/** Rows across a kazan, from its plaque's end, and further layers in their dips. */
function racked(hollow: Hollow, ball: number): Heap {
  const { radius, reach, stretch = 0 } = hollow;
  const [half, room, step] = [reach + stretch, radius - ball * 1.05, ball * 2.02];
  const columns = Math.floor((2 * room) / step) + 1;
  const toPlaque = Math.sign(hollow.along);
  const slots: Slot[] = [];
  const lay = (layer: number) => {
    const count = Math.max(1, columns - (layer % 2));
    // The first row lies as near the round end as the whole of it can.
    const first = half + Math.sqrt(Math.max(0, room ** 2 - (((columns - 1) * step) / 2) ** 2));
    for (let far = first - 1e-6 - (layer % 2) * ball; far > -half - room; far -= step) {
      for (let column = 0; column < count; column++) {
        const aside = (column - (count - 1) / 2) * step;
        if (Math.hypot(aside, far - clamp(far, -half, half)) > room) continue;
        const [along, across] = stretch ? [far * toPlaque, aside] : [aside, far * toPlaque];
        slots.push({ along, across, height: layer * 2 });
      }
    }
  };
  let layers = 0;
  return (index) => {
    while (slots.length <= index) lay(layers++);
    return slots[index] as Slot;
  };
}
