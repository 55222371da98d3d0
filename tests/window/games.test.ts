import { expect, test } from "vitest";
import { changeSettings, settled, sow, total } from "./support/board";
import { openDesktop } from "./support/desktop";
import { openWindow } from "./support/window";

const START = { phase: "ready", south: Array(6).fill(4), north: Array(6).fill(4), stores: [0, 0] };

/** Sows the fullest pit by `play` until the game ends, and checks the result. */
async function playToTheEnd(window, play) {
  let board = await settled(window);
  while (board.phase === "ready") {
    await play(board.south.indexOf(Math.max(...board.south)) + 1);
    board = await settled(window, board);
    expect(total(board)).toBe(48);
  }
  expect(board.stores[0] + board.stores[1]).toBe(48);
  const message = await window.run(() => document.getElementById("message").textContent);
  for (const seeds of board.stores) expect(message).toContain(`${seeds}`);
}

test("a whole game is played by clicks", async () => {
  const window = await openWindow(await openDesktop());
  expect(await settled(window)).toEqual(START);
  expect(await sow(window, 3)).toEqual({ ...START, south: [4, 4, 0, 5, 5, 5], stores: [1, 0] });
  await changeSettings(window, { speed: "instant" });
  await playToTheEnd(window, (pit) => window.click(`[data-pit=s${pit}]`));
});

test("a whole game is played by real keys, with no click first", async () => {
  const window = await openWindow(await openDesktop());
  await changeSettings(window, { speed: "instant" });
  await settled(window);
  // The first arrow only brings the focus to the board.
  window.press("Right", "Right", "Right", "Return");
  const sown = await settled(window, START);
  expect(sown.south).toEqual([4, 4, 0, 5, 5, 5]);
  window.press("ctrl+z");
  expect(await settled(window, sown)).toEqual(START);
  await playToTheEnd(window, (pit) => window.press(`${pit}`));
});
