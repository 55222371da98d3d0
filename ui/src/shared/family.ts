/** The five games beyond Classic and Rivals. */

import type { FamilyGame } from "../play/games";

export type { FamilyGame };

export const FAMILY: readonly FamilyGame[] = ["oware", "toguz", "mangala", "avalanche", "congkak"];

export function isFamily(name: string): name is FamilyGame {
  return (FAMILY as readonly string[]).includes(name);
}
