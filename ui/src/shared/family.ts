/** The five games beyond Classic and Rivals. Each has one name as a variant, a mode and a choice. */

import type { GameChoice } from "../bindings";

export type FamilyGame = Exclude<GameChoice["game"], "classic" | "rivals">;

export const FAMILY: readonly FamilyGame[] = ["oware", "toguz", "mangala", "avalanche", "congkak"];

export function isFamily(name: string): name is FamilyGame {
  return (FAMILY as readonly string[]).includes(name);
}
