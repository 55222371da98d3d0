import { expect, test } from "vitest";
import { contestAt, launch, pepperAt } from "./support/app";
import { setTextSize } from "./support/audit";

const SMALL = { width: 320, height: 568 };

function contrast(...colours) {
  const [dark, light] = colours
    .map((colour) => {
      const [red, green, blue] = colour.match(/[\d.]+/g).map((part) => {
        const share = part / 255;
        return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
      });
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    })
    .sort((one, other) => one - other);
  return (light + 0.05) / (dark + 0.05);
}

test.for(["light", "dark"])("every word that shows in mid-move is legible in %s", async (theme) => {
  const save = pepperAt("1,0,4,0,0,1/0,0,0,0,3,0 18 21 s", "rivals");
  const app = await launch({ size: SMALL, settings: { theme }, save });
  await app.page.evaluate(() => {
    window.calls = {};
    new MutationObserver(() => {
      for (const call of document.querySelectorAll(".board-call > *")) {
        const { color, backgroundColor, fontSize } = getComputedStyle(call);
        window.calls[call.classList[0]] = [color, backgroundColor, Number.parseFloat(fontSize)];
      }
    }).observe(document.body, { subtree: true, childList: true });
  });
  await app.sow("s6");
  await app.sow("s1");
  const calls = await app.page.evaluate(() => window.calls);
  expect(Object.keys(calls).sort()).toEqual(["again", "captured", "skipped"]);
  for (const [kind, [ink, paper, size]] of Object.entries(calls)) {
    expect(contrast(ink, paper), kind).toBeGreaterThanOrEqual(4.5);
    expect(size, kind).toBeGreaterThanOrEqual(12);
  }
});

test("face to face, a line under 6 and 9 says which way up they are", async () => {
  const app = await launch({ size: SMALL, touch: true });
  const layout = { game: "rivals", board: "grand" };
  await app.send({ type: "playTwoPlayers", layout, names: { s: "Ada", n: "Bo" } });
  await app.sow("s8");
  const lineUnder = (place) =>
    app
      .pit(place)
      .locator(".cell-count")
      .evaluate((count) => `${count.textContent} ${getComputedStyle(count).textDecorationLine}`);
  expect(await Promise.all(["n8", "s1", "n1"].map(lineUnder))).toEqual([
    "6 underline",
    "6 underline",
    "7 none",
  ]);
  await app.screenshot("face-to-face");
});

test.for([SMALL, { width: 568, height: 320 }])(
  "at $width×$height the stores' names are 12 px on the board and in the guide",
  async (size) => {
    const app = await launch({ size, touch: true });
    await app.screenshot(`names-${size.width}`);
    await app.menu("Guide");
    await app.page.locator(".guide-board").first().scrollIntoViewIfNeeded();
    await app.page.locator("[data-example] .cell-name").first().waitFor();
    await app.screenshot(`names-guide-${size.width}`);
    const names = await app.page.locator(".cell-name").evaluateAll((all) =>
      all.map((name) => ({
        large: Number.parseFloat(getComputedStyle(name).fontSize) >= 12,
        whole: name.scrollWidth <= name.clientWidth,
      })),
    );
    expect(names).toEqual(names.map(() => ({ large: true, whole: true })));
  },
);

const WON_RACE = "2,0,0,1/1,1,1,0 12 6 s";
const RESULTS = {
  Rivals: pepperAt(WON_RACE, "rivals"),
  "a boss": { mode: "boss", boss: { boss: "pip", contest: contestAt("rivals", WON_RACE) } },
};

test.for(Object.entries(RESULTS))("the result of %s shows its buttons", async ([name, save]) => {
  const app = await launch({
    size: SMALL,
    touch: true,
    save,
    context: { reducedMotion: "reduce" },
  });
  await app.sow("s4");
  const hidden = () =>
    app.page.locator(".result button").evaluateAll((buttons) =>
      buttons
        .filter((button) => {
          const { left, right, top, bottom } = button.getBoundingClientRect();
          const middle = (left + right) / 2;
          return [top + 2, bottom - 2].some(
            (y) => !button.contains(document.elementFromPoint(middle, y)),
          );
        })
        .map((button) => button.textContent),
    );
  for (const [width, height, text] of [
    [320, 568, 100],
    [568, 320, 100],
    [360, 640, 150],
    [360, 640, 200],
    [320, 568, 200],
    [844, 390, 200],
  ]) {
    await app.page.setViewportSize({ width, height });
    await setTextSize(app.page, text);
    await app.screenshot(`result-${name}-${width}-${text}`);
    await expect
      .poll(hidden, { message: `${width}×${height} at ${text}%`, timeout: 3000 })
      .toEqual([]);
  }
});
