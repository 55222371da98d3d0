import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { changeSettings, readBoard, settled, sow, total } from "./support/board";
import { openDesktop } from "./support/desktop";
import { openWindow } from "./support/window";

test("a killed game comes back with its settings, and can still be undone", async () => {
  const desktop = await openDesktop();
  const first = await openWindow(desktop);
  await changeSettings(first, { speed: "instant", theme: "dark" });
  const earlier = await sow(first, 3);
  const latest = await sow(first, 1);
  await first.kill();

  const second = await openWindow(desktop);
  expect(await settled(second)).toEqual(latest);
  expect(await second.run(() => document.documentElement.dataset.theme)).toBe("dark");
  second.press("u");
  expect(await settled(second, latest)).toEqual(earlier);
});

test("killed while the seeds are falling, the move stands and Pepper has replied", async () => {
  const desktop = await openDesktop();
  const first = await openWindow(desktop);
  await changeSettings(first, { speed: "slow", level: "sharp" });
  await settled(first);
  await first.click("[data-pit=s6]");
  await expect.poll(async () => (await readBoard(first)).south[5]).toBe(0);
  await first.kill();

  const board = await settled(await openWindow(desktop));
  expect(board.phase).toBe("ready");
  expect(board.stores[0]).toBe(1);
  expect(board.north).toContain(0);
  expect(total(board)).toBe(48);
});

test("a data folder that cannot be written gives a warning, and play goes on", async () => {
  const desktop = await openDesktop();
  // Unlike permissions, this stops root too.
  writeFileSync(desktop.data, "a file where the folder should be");
  const window = await openWindow(desktop, { variables: { TMPDIR: desktop.folder } });
  expect((await sow(window, 3)).stores).toEqual([1, 0]);
  expect(await window.text()).toMatch(/not.*saved/i);
});

test("nothing of the app's is stored outside MANCALA_DATA_DIR", async () => {
  const desktop = await openDesktop();
  const window = await openWindow(desktop);
  await changeSettings(window, { speed: "instant" });
  await sow(window, 3);
  window.press("ctrl+q");
  await window.gone();

  const stored = readdirSync(desktop.data);
  expect(stored).toEqual(expect.arrayContaining(["preferences.json", ".window-state.json"]));
  expect(readdirSync(desktop.home, { recursive: true }).join("\n")).not.toMatch(/mancala/i);
});

test("without MANCALA_DATA_DIR the game is kept in the player's own data folder", async () => {
  const desktop = await openDesktop();
  await sow(await openWindow(desktop, { variables: { MANCALA_DATA_DIR: "" } }), 3);
  const folder = join(desktop.home, ".local/share/games.mancala.pepper");
  expect(readdirSync(folder)).toContain("save.json");
});
