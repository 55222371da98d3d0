import { isDeepStrictEqual } from "node:util";
import { expect, vi } from "vitest";
import { PATIENCE, type Window } from "./window";

/** What the board shows now. */
export function readBoard(window: Window) {
  return window.run(() => {
    const board = document.querySelector("[data-phase]");
    const counts = (selector) =>
      [...board.querySelectorAll(selector)]
        .sort((a, b) => a.dataset.pit?.localeCompare(b.dataset.pit))
        .map((place) => Number(place.dataset.count));
    return {
      phase: board.dataset.phase,
      south: counts("[data-pit^=s]"),
      north: counts("[data-pit^=n]"),
      stores: [...counts("[data-store=s]"), ...counts("[data-store=n]")],
    };
  });
}

/** The board once it waits for the player, or is finished, and no longer looks like `before`. */
export function settled(window: Window, before?) {
  return vi.waitUntil(async () => {
    const board = await readBoard(window);
    return board.phase !== "busy" && !isDeepStrictEqual(board, before) && board;
  }, PATIENCE);
}

export async function changeSettings(window: Window, changes) {
  const reply = await window.invoke("send", { command: { type: "changeSettings", changes } });
  expect(reply).toEqual({ value: { type: "done" } });
}

export function total({ south, north, stores }) {
  return [...south, ...north, ...stores].reduce((sum, seeds) => sum + seeds);
}

/** Clicks a pit, and gives the board after any reply. */
export async function sow(window: Window, pit) {
  const before = await settled(window);
  await window.click(`[data-pit=s${pit}]`);
  return settled(window, before);
}
