import "./waiting.css";
import type { JSX } from "preact";
import { figure } from "../strings";
import { partsOf } from "./feature";

/** How many games off the board wait for the player. */
export function countWaiting(): number {
  return partsOf("waiting").reduce((sum, count) => sum + count(), 0);
}

/** A number on the corner of whatever leads to the games that wait. */
export function WaitingBadge({ count }: { count: number }): JSX.Element | null {
  if (count === 0) return null;
  return (
    <span class="waiting-badge" aria-hidden="true">
      {figure(count)}
    </span>
  );
}
