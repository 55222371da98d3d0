import { test } from "vitest";
import { DESKTOP, launch, PHONE, pepperAt } from "../page/support/app";
import { report } from "./support";

/** Sungka, which has the most seeds, with a heap of 45: three whole laps. */
const LONGEST = "45,4,4,4,4,4,4/4,4,4,4,4,4,5 0 0 s";
/** Half as long again as a frame at 60 Hz: any later, and a frame was missed. */
const LATE_MILLIS = 25;

test.each([
  ["phone", PHONE, 2],
  ["desktop", DESKTOP, 1],
])("frames on a %s", async (name, size, deviceScaleFactor) => {
  const app = await launch({
    size,
    context: { deviceScaleFactor },
    settings: { speed: "normal", sound: true },
    save: pepperAt(LONGEST, "rivals", "gentle"),
  });
  await app.page.locator(".slab-face:not(.draft)").waitFor();
  const device = await app.page.context().newCDPSession(app.page);
  await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });

  const gaps = await app.page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    const board = document.querySelector("[data-phase]");
    const gaps = [];
    let last = await frame();
    document.querySelector("[data-pit=s1]").click();
    do {
      const now = await frame();
      gaps.push(now - last);
      last = now;
    } while (board.dataset.phase === "busy");
    return gaps;
  });

  // A long stall counts for every frame that it swallowed.
  const due = gaps.reduce((sum, gap) => sum + Math.max(1, Math.round(gap / (1000 / 60))), 0);
  const share = gaps.filter((gap) => gap < LATE_MILLIS).length / due;
  const figure = `${(share * 100).toFixed(1)}% of ${due}`;
  report(`Frames on time, slowed 4×, ${name}`, figure, "at least 95%", share >= 0.95);
});
