import { expect, test } from "vitest";
import { LANGUAGE_NAMES } from "../../ui/src/strings/names";
import { launch, PHONE } from "./support/app";
import { gzippedAtLaunch } from "./support/browser";

test.for(Object.keys(LANGUAGE_NAMES))(
  "a launch in %s loads under 60 KB, gzipped",
  async (locale) => {
    expect(await gzippedAtLaunch(await launch({ context: { locale } }))).toBeLessThan(60_000);
  },
);

/** Restarts the app, and says how the board was when it first came into the page. */
async function firstFrame(app) {
  await app.restart();
  return app.page.evaluate(() => window.firstBoard);
}

test("every launch but the first shows the finished board at once", async () => {
  const app = await launch({ size: PHONE, touch: true });
  await app.page.addInitScript(() => {
    new MutationObserver(() => {
      const face = document.querySelector(".slab-face");
      if (!face || window.firstBoard) return;
      const { data } = face.getContext("2d").getImageData(face.width / 2, face.height / 2, 1, 1);
      window.firstBoard = data[3] === 255 && !face.matches(".draft") ? "finished" : "plain";
    }).observe(document, { subtree: true, childList: true });
  });
  // A reading waits for the writing before it.
  const stored = () =>
    app.page
      .locator(".slab-face:not(.draft)")
      .waitFor()
      .then(() =>
        app.page.evaluate(async () => {
          const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
          const { result } = (await done(indexedDB.open("pictures"))).target;
          await done(result.transaction("pictures").objectStore("pictures").count());
        }),
      );
  await stored();
  expect(await firstFrame(app)).toBe("finished");

  await app.bridge.request({ type: "playPepper", board: "grand" });
  await app.page.setViewportSize({ width: PHONE.height, height: PHONE.width });
  expect(await firstFrame(app)).toBe("finished");
});

test("a launch with no store for the board's picture still shows the board", async () => {
  const app = await launch();
  await app.page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await app.restart();
  await app.page.locator(".slab-face:not(.draft)").waitFor();
  await app.sow("s3");
  expect(await app.counts()).toBe("4,4,0,5,5,5/4,4,4,4,4,4 1 0");
});

test("a mode whose code cannot be loaded says so, and can still be left", async () => {
  const app = await launch();
  await app.page.route("**/assets/*.js", (route) => route.abort());
  await app.send({ type: "startTutorial" });
  await app.page.locator(".overlay .banner", { hasText: "could not be loaded" }).waitFor();
  await app.button("Dismiss").click();
  await app.pit("s1").click();
  await expect.poll(() => app.pit("s1").getAttribute("data-count")).toBe("0");
  expect(await app.page.locator(".banner").count()).toBe(0);
  await app.button("Play Classic").click();
  await app.sow("s3");
  expect(await app.counts()).toBe("4,4,0,5,5,5/4,4,4,4,4,4 1 0");
  expect(await app.page.locator(".banner").count()).toBe(0);
  app.errors = app.errors.filter((error) => !error.startsWith("Failed to load resource"));
});
