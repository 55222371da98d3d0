/** How far the player has come. */

import type { Rung } from "../../bindings";
import { STARS_A_BOSS } from "./stars";

/** The first boss that is yet to be beaten. */
export function nextOf(bosses: Rung[]): Rung | undefined {
  return bosses.find(({ locked, stars }) => !locked && stars === 0);
}

export function starsOf(bosses: Rung[]): { count: number; of: number } {
  const count = bosses.reduce((sum, { stars }) => sum + stars, 0);
  return { count, of: bosses.length * STARS_A_BOSS };
}
