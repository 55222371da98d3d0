import { expect, test } from "vitest";
import { launch } from "./support/app";

/** Launches with the page's audio contexts and tones listed in `window.audio`. */
async function launchListening(sound) {
  const app = await launch({ settings: { sound } });
  await app.page.addInitScript(() => {
    window.audio = { contexts: [], tones: 0 };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio.contexts.push(this);
      }
      createBufferSource() {
        window.audio.tones++;
        return super.createBufferSource();
      }
    };
  });
  await app.restart();
  return app;
}

const states = ({ page }) => page.evaluate(() => window.audio.contexts.map(({ state }) => state));

test("a sowing is heard, and afterwards the audio device is let go", async () => {
  const app = await launchListening(true);
  await app.sow("s3");
  await expect.poll(() => states(app)).toEqual(["running"]);
  expect(await app.page.evaluate(() => window.audio.tones)).toBeGreaterThan(0);
  await expect.poll(() => states(app)).toEqual(["suspended"]);
});

test("with sound off the audio device is never opened", async () => {
  const app = await launchListening(false);
  await app.sow("s3");
  await app.sow("s1");
  expect(await states(app)).toEqual([]);
});
