import "./skip.css";
import { element } from "../dom";
import { hearsKeys, ignoreLateTaps, TAKES_ENTER } from "../input";
import type { Timeline } from "../timeline";

/**
 * Covers the board with a button that skips to the end of `timeline`, and returns its label. It is
 * beside the board and not in it, so that a double tap on it does not go on to sow a pit.
 */
export function offerSkip(board: HTMLElement, timeline: Timeline): HTMLElement {
  const button = element("button", "board-skip");
  button.type = "button";
  const skip = () => {
    timeline.skipped = true;
    timeline.finish();
  };
  button.addEventListener("click", skip);

  const listeners = new AbortController();
  const onKey = (event: KeyboardEvent) => {
    const active = document.activeElement;
    const isAnothers = active !== button && !board.contains(active) && active?.closest(TAKES_ENTER);
    if (![" ", "Enter"].includes(event.key) || isAnothers || !hearsKeys(board, event)) return;
    event.preventDefault();
    // The key that sowed may still be down.
    if (!event.repeat) skip();
  };
  document.addEventListener("keydown", onKey, { signal: listeners.signal, capture: true });
  timeline.onEnd = () => {
    listeners.abort();
    button.remove();
    if (!timeline.hurried) ignoreLateTaps(board);
  };
  board.after(button);
  return element("span", "", button);
}
