import { expect, test } from "vitest";
import { DESKTOP, launch, PHONE, pepperAt } from "./support/app";
import { carved, middleOf } from "./support/board";

const SMALL = { width: 320, height: 568 };
const SMALL_SIDEWAYS = { width: 568, height: 320 };
const SIZES = [SMALL, SMALL_SIDEWAYS, PHONE, { width: 768, height: 1024 }, DESKTOP];
const GRAND = "6,6,6,6,6,6,6,6/6,6,6,6,6,6,6,6 0 0 s";

async function resize({ page }, size) {
  await page.setViewportSize(size);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

const boxesOf = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

async function expectAllInSight({ page }, { width, height }) {
  const boxes = await boxesOf(page, ".slab, .cell, .cell-badge, .cell-plaque");
  const clipped = boxes.filter(
    ({ left, top, right, bottom }) => left < 0 || top < 0 || right > width || bottom > height,
  );
  expect(boxes.length).toBeGreaterThan(20);
  expect(clipped).toEqual([]);
  const { scrollWidth, scrollHeight } = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.body;
    return { scrollWidth, scrollHeight };
  });
  expect([scrollWidth, scrollHeight]).toEqual([width, height]);
}

test("from 320 by 568 to 4K nothing scrolls or is clipped, and pits are 44 px", async () => {
  const app = await launch({ settings: { speed: "fast" } });
  // Whatever carried these seeds on a large board must not be left outside a small one.
  await app.sow("s3");
  for (const size of [...SIZES, { width: 3840, height: 2160 }]) {
    await resize(app, size);
    await expectAllInSight(app, size);
    const pits = await boxesOf(app.page, "button[data-pit]");
    expect(Math.min(...pits.flatMap((box) => [box.width, box.height]))).toBeGreaterThanOrEqual(44);
    await carved(app.page);
    await app.screenshot(`board-${size.width}x${size.height}`);
  }
});

test("each name is at its own store, on its own side, whichever way the board lies", async () => {
  const app = await launch({ size: PHONE });
  const at = async (selector) => middleOf(await app.page.locator(selector).boundingBox());
  for (const [size, along, across, sign] of [
    [PHONE, "y", "x", -1],
    [DESKTOP, "x", "y", 1],
  ]) {
    await resize(app, size);
    const own = await at('[data-store="s"] >> text="You"');
    const rival = await at('[data-store="n"] >> text="Pepper"');
    const [first, last, facing] = await Promise.all(
      ["s1", "s6", "n6"].map((place) => at(`[data-pit="${place}"]`)),
    );
    const order = [rival, first, last, own].map((point) => point[along]);
    expect(order).toEqual([...order].sort((one, other) => one - other));
    expect(facing[along]).toBeCloseTo(first[along], 0);
    expect(Math.sign(first[across] - facing[across])).toBe(sign);
    expect(Math.sign(own[across] - rival[across])).toBe(sign);
  }
});

test("98 seeds fill a store's picture and none spills out of it", async () => {
  const app = await launch({ size: SMALL, save: pepperAt("1,0,0,0,0,0/1,0,0,0,0,0 98 0 s") });
  for (const size of SIZES) {
    await resize(app, size);
    const { inside, outside } = await app.page
      .locator('[data-store="s"] canvas')
      .evaluate((heap) => {
        const { width, height } = heap;
        const { data } = heap.getContext("2d").getImageData(0, 0, width, height);
        // The canvas is as large as the store with its edging, which is a tenth of its radius.
        const radius = Math.min(width, height) / 2;
        const past = (at, side) => Math.max(0, Math.abs(at + 0.5 - side / 2) - (side / 2 - radius));
        const solid = { inside: 0, outside: 0 };
        for (let index = 0; index < width * height; index++) {
          const out = Math.hypot(
            past(index % width, width),
            past(Math.floor(index / width), height),
          );
          const lit = Math.max(...data.slice(4 * index, 4 * index + 3)) > 40;
          if (lit && data[4 * index + 3] > 200) solid[out < radius * 0.93 ? "inside" : "outside"]++;
        }
        return { inside: solid.inside / (width * height), outside: solid.outside };
      });
    expect(outside).toBe(0);
    expect(inside).toBeGreaterThan(0.5);
  }
});

test.each([SMALL, SMALL_SIDEWAYS])(
  "Grand fits $width by $height, and a touch near a pit's edge sows that pit",
  async (size) => {
    const app = await launch({ size, touch: true, save: pepperAt(GRAND, "rivals", "gentle") });
    await expectAllInSight(app, size);
    await carved(app.page);
    await app.screenshot(`grand-${size.width}x${size.height}`);
    for (let pit = 1; pit <= 8; pit++) {
      const { x, y, width, height } = await app.pit(`s${pit}`).boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(38);
      const share = pit % 2 ? 0.15 : 0.85;
      await app.page.touchscreen.tap(x + width * share, y + height * share);
      await expect.poll(() => app.message()).toContain(`You sowed pit ${pit}`);
      await app.settled();
      await app.button("Undo").tap();
      await expect.poll(() => app.counts()).toBe(GRAND.slice(0, -2));
    }
  },
);

test("in a race each store shows how far it is from the target", async () => {
  const app = await launch({ save: pepperAt("1,0,3,2/2,3,0,0 9 4 s", "rivals") });
  const store = app.page.getByRole("img", { name: "Your store: 9 pearls, target 13" });
  const filled = await store.locator("path").evaluate((ring) => ({
    count: Number.parseFloat(getComputedStyle(ring).strokeDasharray),
    of: ring.pathLength.baseVal,
  }));
  expect(filled).toEqual({ count: 9, of: 13 });
});
