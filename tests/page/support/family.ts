// Saved games of Oware, Toguz Kumalak, Mangala, Avalanche and Congkak.

import { contestAt } from "./app";

/** A save whose game of `variant` against Pepper began at `position`, and has had `pits` sown. */
export function gameAt(variant, position, pits = []) {
  const contest = contestAt(variant, position);
  contest.game.pits = pits;
  return { mode: variant, [variant]: { level: "gentle", contest } };
}

export const CROWDED = {
  oware: "1,4,0,13,2,5/2,1,0,6,3,1 6 4 s",
  toguz: "1,3,0,12,33,2,9,2,5/11,10,x,1,4,16,0,5,7 26 15 s",
  mangala: "1,4,0,9,2,5/2,1,0,6,3,1 10 4 s",
  avalanche: "1,4,0,9,2,5/2,1,0,6,3,1 10 4 s",
  congkak: "7,7,0,12,2,5,1/2,1,0,16,3,7,7 19 9 s",
};

/** South wins this game of Mangala by pit 6. */
export const MANGALA_NEARLY_WON = "0,0,0,0,0,1/3,2,0,0,4,0 20 18 s";

/** That game, in a match in which South has had the results `earlier`. */
export function matchAfter(earlier) {
  const save = gameAt("mangala", MANGALA_NEARLY_WON);
  save.mangala.match = { opener: "s", earlier };
  return save;
}
