import type { RatingView } from "../bindings";
import { figure } from "../strings";

/** With fewer games than this, a rating is only a rough one. */
const SETTLED = 5;

/** On the scale of Pepper's strengths: "7.4", or "≈7". */
export function ratingText({ tenths, games }: RatingView): string {
  if (games < SETTLED) return `≈${figure(Math.round(tenths / 10))}`;
  return figure(tenths / 10, { minimumFractionDigits: 1 });
}
