import { useLayoutEffect } from "preact/hooks";
import { closeAll } from "./layers";

/**
 * Drawn in place of a sheet whose subject has left the board, and goes back to the board. A sheet
 * that only drew nothing would stay open unseen, keeping the keys and the game's ending from the player.
 */
export function Gone(): null {
  useLayoutEffect(closeAll, []);
  return null;
}
