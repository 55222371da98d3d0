import { setTimeout as sleep } from "node:timers/promises";
import { test } from "vitest";
import { settled } from "../window/support/board";
import { openDesktop } from "../window/support/desktop";
import { openWindow } from "../window/support/window";
import { median, released, report } from "./support";

const TAPS = 15;

/** Times the next click on `pit`: to the frame in which its seeds rise, and in which they leave. */
function timeNextTap(pit) {
  const place = document.querySelector(pit);
  const seeds = place.querySelector(".cell-seeds");
  globalThis.timing = new Promise((resolve) => {
    const times = {};
    const follow = (tapped) =>
      requestAnimationFrame(() => {
        const left = place.dataset.count === "0";
        const moved = left || getComputedStyle(seeds).transform !== "none";
        // A task queued in a frame runs once that frame is painted.
        setTimeout(() => {
          if (moved) times.motion ??= performance.now() - tapped;
          if (left) resolve({ ...times, saved: performance.now() - tapped });
        });
        if (!left) follow(tapped);
      });
    addEventListener("pointerup", (event) => follow(event.timeStamp), {
      once: true,
      capture: true,
    });
  });
}

test("tap", async () => {
  const window = await openWindow(await openDesktop(), { app: released("mancala") });
  const taps = [];
  for (let tap = 0; tap < TAPS; tap++) {
    await settled(window);
    await sleep(tap ? 500 : 2000);
    await window.run(timeNextTap, "[data-pit=s3]");
    await window.click("[data-pit=s3]");
    taps.push(await window.run(() => globalThis.timing));
    await window.invoke("send", { command: { type: "undo" } });
  }

  const spread = (key) => {
    const times = taps.map((times) => times[key]);
    return `${median(times).toFixed(0)} ms (slowest ${Math.max(...times).toFixed(0)} ms)`;
  };
  const motion = median(taps.map((times) => times.motion));
  report("Tap to first motion, in the real window", spread("motion"), "under 50 ms", motion < 50);
  report("Tap to the move saved and being sown", spread("saved"));
});
