import { join } from "node:path";
import { expect, test } from "vitest";
import { changeSettings, settled, sow } from "./support/board";
import { APP, openDesktop } from "./support/desktop";
import { ended, start } from "./support/processes";
import { openWindow } from "./support/window";

test("a second launch raises its folder's window, and another folder gets its own", async () => {
  const desktop = await openDesktop();
  const first = await openWindow(desktop);
  const board = await sow(first, 3);
  const variables = { MANCALA_DATA_DIR: join(desktop.folder, "other") };
  const other = await openWindow(desktop, { variables });
  expect((await settled(other)).stores).toEqual([0, 0]);

  desktop.xdotool("windowfocus", "--sync", other.id());
  expect(await ended(start(APP, [], { env: desktop.environment }))).toBe(0);
  await expect.poll(() => desktop.xdotool("getwindowfocus")).toBe(first.id());
  expect(await settled(first)).toEqual(board);
});

test("the window comes back at its size and place", async () => {
  const desktop = await openDesktop();
  const geometry = (window) => desktop.xdotool("getwindowgeometry", window.id());
  const first = await openWindow(desktop);
  desktop.xdotool("windowsize", first.id(), "700", "500", "windowmove", first.id(), "60", "40");
  await expect.poll(() => first.run(() => [innerWidth, innerHeight])).toEqual([700, 500]);
  first.press("ctrl+q");
  await first.gone();

  const second = await openWindow(desktop);
  await expect.poll(() => geometry(second)).toMatch(/Position: 60,40 .*Geometry: 700x500/s);
});

test("a right click opens no browser menu", async () => {
  const desktop = await openDesktop();
  const window = await openWindow(desktop);
  await window.run(() => {
    addEventListener("contextmenu", (event) => {
      globalThis.menuRefused = event.defaultPrevented;
    });
  });
  desktop.xdotool("mousemove", "--window", window.id(), "550", "360", "click", "3");
  await expect.poll(() => window.run(() => globalThis.menuRefused)).toBe(true);
});

test("the window's title follows the language", async () => {
  const desktop = await openDesktop();
  const window = await openWindow(desktop);
  const id = window.id();
  await changeSettings(window, { language: "ru" });
  await expect.poll(() => desktop.xdotool("getwindowname", id)).toBe("Манкала");
});
