/** The games with a board and words of their own that have been loaded. */

import type { Rules, Variant } from "../bindings";
import type { Game } from "./family/game";

export type { FamilyGame } from "./family/game";

const games = new Map<Variant, Game>();

/** Undefined for Classic and Rivals, which the launch's own board and words serve. */
export const gameOf = (variant: Variant) => games.get(variant);

export const isKalah = (variant: Variant): variant is Rules => /^(kalah|rivals)/.test(variant);

/** Await it before a board of that variant is shown. After a failure it tries again. */
export async function loadGame(variant: Variant): Promise<void> {
  if (isKalah(variant) || games.has(variant)) return;
  const { load } = await import("./family");
  games.set(variant, await load(variant));
}
