import { setTimeout as sleep } from "node:timers/promises";
import { test } from "vitest";
import { launch } from "../page/support/app";
import { sow } from "../window/support/board";
import { openDesktop } from "../window/support/desktop";
import { childrenOf, status } from "../window/support/processes";
import { openWindow } from "../window/support/window";
import { released, report } from "./support";

/** Long enough for the last move's flourishes to end and the sound to be put to rest. */
const SETTLE_MILLIS = 6000;
const IDLE_MILLIS = 10_000;

test("idle processor", async () => {
  const window = await openWindow(await openDesktop(), { app: released("mancala") });
  await sow(window, 1);
  await sleep(SETTLE_MILLIS);
  const family = [window.pid, ...childrenOf(window.pid)];
  // User and system time, in hundredths of a second.
  const ticks = (pid) => Number(status(pid)[11] ?? 0) + Number(status(pid)[12] ?? 0);
  const used = () => family.reduce((sum, pid) => sum + ticks(pid) * 10, 0);
  const before = used();
  await sleep(IDLE_MILLIS);
  const share = (used() - before) / IDLE_MILLIS;
  const figure = `${(share * 100).toFixed(1)}% of a core, over ${family.length} processes`;
  report("Processor while idle, in the real window", figure, "under 1%", share < 0.01);
});

test("idle drawing", async () => {
  const app = await launch({ settings: { speed: "normal", sound: true } });
  await app.sow("s1");
  await sleep(SETTLE_MILLIS);
  const browser = app.page.context().browser();
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline.frame"];
  await browser.startTracing(app.page, { categories });
  await sleep(IDLE_MILLIS);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const drawing = ["DrawFrame", "Paint", "Layout", "UpdateLayoutTree", "FireAnimationFrame"];
  const count = traceEvents.filter((event) => drawing.includes(event.name)).length;
  report("Drawing while idle, in Chromium", `${count} frames, paints or layouts`, "none", !count);
});
