import { expect } from "vitest";

/** Starts a game for two, in which nothing moves but by a tap. */
export async function playTwo(tab, seeds = 4) {
  const layout = { game: "classic", seeds, emptyCaptures: false };
  await tab.send({ type: "playTwoPlayers", layout, names: { s: "Ada", n: "Bo" } });
  await inMode(tab, "twoPlayers");
}

export function inMode(tab, mode) {
  return tab.page.locator(`[data-mode="${mode}"] [data-phase]`).waitFor();
}

/** Presses the key of the first legal pit, and does not wait for the move. */
export async function pressPit(tab) {
  await tab.settled();
  await tab.page.keyboard.press(`${tab.view.table.board.moves[0].pit}`);
}

export async function move(tab) {
  const { sowings } = tab.view.table;
  await pressPit(tab);
  await expect.poll(() => tab.view.table.sowings).toBeGreaterThan(sowings);
  await tab.settled();
}

/** Waits for the screen that stands in for the board. */
export function halted(tab, title) {
  return tab.page.getByRole("heading", { name: title }).waitFor();
}

export function press(tab, label) {
  return tab.page.getByRole("button", { name: label }).tap();
}

/** The words of the warnings about stored data. */
export const warnings = (tab) => tab.page.locator(".notices").textContent();
