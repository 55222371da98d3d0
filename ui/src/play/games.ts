/** The games with a board and words of their own that have been loaded. */

import type { Variant } from "../bindings";
import type { Game } from "./game";

const games = new Map<Variant, Game>();

/** Undefined for the Kalah family, which the launch's own board and words serve. */
export const gameOf = (variant: Variant) => games.get(variant);

export const isKalah = (variant: Variant) => /^(kalah|rivals)/.test(variant);

export const isLoaded = (variant: Variant) => isKalah(variant) || games.has(variant);

/** Await it before a board of that variant is shown. After a failure it tries again. */
export async function loadGame(variant: Variant): Promise<void> {
  if (isLoaded(variant)) return;
  const { load } = await import("./family");
  games.set(variant, await load(variant));
}
