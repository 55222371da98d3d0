/**
 * The browser's Back, as Android's: it closes the top sheet or leaves the screen, and from the bare
 * board it leaves the page.
 *
 * While there is something to close, the page stands on an entry above its first, so Back lands on
 * the page's own. If there is more to close it steps forward again. It does not add an entry then,
 * since Chrome skips a page that does so with no tap.
 */

import { computed, effect } from "@preact/signals";
import { canGoBack, goBack } from "../src/play/actions";
import { entry, noteInEntry } from "./entry";
import { halted } from "./halt";

const hasSomethingToClose = computed(() => !halted.value && canGoBack());

let depth = entry().depth ?? 0;
let address = location.href;
/** The page has asked for a step through the history, and the browser has yet to take it. */
let isStepping = false;
let isFollowing = false;

/** Call it once the board is on screen. */
export function followBack(): void {
  isFollowing = true;
  effect(() => {
    hasSomethingToClose.value;
    // One sheet often opens as another closes.
    queueMicrotask(settleHistory);
  });
}

/** Moves to the entry that suits the screen. An entry whose link is still to be taken is not left. */
export function settleHistory(): void {
  address = location.href;
  if (!isFollowing || isStepping || location.hash) return;
  const isWanted = hasSomethingToClose.peek();
  if (!isWanted && depth > 0) step(-depth);
  if (isWanted && depth === 0) history.pushState({ depth: ++depth }, "");
}

function step(by: number): void {
  isStepping = true;
  history.go(by);
}

function arrive(): void {
  const [from, wasAsked] = [depth, isStepping];
  isStepping = false;
  // A link has made a new entry, or replaced one of the same address.
  if (entry().depth === undefined)
    noteInEntry({ depth: location.href === address ? from : from + 1 });
  depth = entry().depth ?? 0;
  address = location.href;
  if (wasAsked) settleHistory();
  // After Forward it stays, or whatever lies beyond could never be reached.
  if (wasAsked || depth >= from || !isFollowing) return;
  if (halted.peek() || !goBack()) history.go(-depth - 1);
  else if (hasSomethingToClose.peek() && depth === 0) step(1);
  else settleHistory();
}

noteInEntry({ depth });
addEventListener("popstate", arrive);
// A page that comes out of the back-forward cache may be on another of its entries.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  [depth, isStepping] = [entry().depth ?? 0, false];
  settleHistory();
});
