import { expect, test } from "vitest";
import { launch, PHONE } from "./support/app";

/** Each device upright, then on its side: its size, and the edges that a notch or a bar covers. */
const DEVICES = {
  "a small phone": [
    [320, 568, { top: 20 }],
    [568, 320, {}],
  ],
  "a notched phone": [
    [390, 844, { top: 47, bottom: 34 }],
    [844, 390, { left: 47, right: 47, bottom: 21 }],
  ],
  "a tablet": [
    [820, 1180, { top: 24, bottom: 20 }],
    [1180, 820, { top: 24, bottom: 20 }],
  ],
  "a split screen": [
    [412, 420, { top: 24 }],
    [375, 820, { top: 24, bottom: 20 }],
  ],
};

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

/** The things to read or touch that lie outside the safe area, and cannot be scrolled into it. */
function outsideSafeArea(app, insets) {
  return app.page.evaluate(
    async ({ top, right, bottom, left }) => {
      const layer = [...document.querySelectorAll("body, dialog[open]")].at(-1);
      await Promise.all(
        layer.matches("dialog") ? layer.getAnimations().map((a) => a.finished) : [],
      );
      const things = "button, input, h2, [data-pit], [data-store], #message, .sheet-body";
      return [...layer.querySelectorAll(things)]
        .filter((thing) => !thing.parentElement.closest(".sheet-body") && thing.checkVisibility())
        .filter((thing) => {
          const box = thing.getBoundingClientRect();
          const gaps = [box.top - top, innerWidth - box.right - right];
          return Math.min(...gaps, innerHeight - box.bottom - bottom, box.left - left) < -0.5;
        })
        .map((thing) => thing.ariaLabel ?? thing.className);
    },
    { ...NO_INSETS, ...insets },
  );
}

test.each(Object.entries(DEVICES))(
  "on %s nothing lies under a notch or a bar",
  async (name, ways) => {
    const app = await launch({ size: PHONE, touch: true });
    const device = await app.page.context().newCDPSession(app.page);
    for (const [width, height, insets] of ways) {
      await app.page.setViewportSize({ width, height });
      await device.send("Emulation.setSafeAreaInsetsOverride", {
        insets: { ...NO_INSETS, ...insets },
      });
      const isClear = () =>
        expect
          .poll(() => outsideSafeArea(app, insets), { message: `${width}×${height}` })
          .toEqual([]);
      await isClear();
      await app.screenshot(`${name} ${width}x${height}`);

      await app.sow("s3");
      expect(await app.counts()).toBe("4,4,0,5,5,5/4,4,4,4,4,4 1 0");
      await app.openHome();
      await isClear();
      await app.button("New game").tap();
      await isClear();
      await app.button("Start game").tap();
      await isClear();
      await app.page.locator("dialog.question button").last().tap();
      await app.page.locator("dialog").first().waitFor({ state: "detached" });
    }
  },
);

test.each([
  ["phone", 390, 844, 336],
  ["tablet", 1180, 820, 400],
])("on a %s the field being typed in stays above the keyboard", async (_, width, height, keys) => {
  const app = await launch({ size: { width, height }, touch: true });
  await app.menu("Two players");
  const field = app.page.getByRole("textbox").last();
  await field.tap();
  // As on iOS, where the keyboard covers the page and only the visual viewport shrinks.
  await app.page.evaluate((value) => {
    Object.defineProperty(visualViewport, "height", { value });
    visualViewport.dispatchEvent(new Event("resize"));
  }, height - keys);

  await expect.poll(() => outsideSafeArea(app, { bottom: keys })).toEqual([]);
  const box = await field.boundingBox();
  expect(box.y + box.height).toBeLessThanOrEqual(height - keys);
});

test("a pinch does not zoom, a pull does not scroll, and nothing gets selected", async () => {
  const app = await launch({ size: PHONE, touch: true });
  const device = await app.page.context().newCDPSession(app.page);
  const touch = (type, ...points) =>
    device.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  await app.openHome();
  await touch("touchStart", [170, 300], [190, 320]);
  for (let gap = 20; gap <= 140; gap += 20)
    await touch("touchMove", [170 - gap, 300], [190 + gap, 320]);
  await touch("touchEnd");
  await app.page.keyboard.press("Escape");
  await app.page.locator("#message").dblclick();

  const state = await app.page.evaluate(() => ({
    scale: visualViewport.scale,
    overscroll: getComputedStyle(document.documentElement).overscrollBehaviorY,
    selected: String(getSelection()),
  }));
  expect(state).toEqual({ scale: 1, overscroll: "none", selected: "" });
});
