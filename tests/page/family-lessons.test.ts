import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launch } from "./support/app";
import { carved } from "./support/board";
import { CROWDED, gameAt } from "./support/family";
import { UI } from "./support/paths";

const SMALL = { width: 320, height: 568 };

/** For each lesson, a pit that misses it if any does, and then one that passes it. */
const COURSES = {
  oware: [[1, 5], [6, 5], [3, 6], [3], [6, 5]],
  toguz: [[3], [9, 8], [9, 7], [8, 9], [1, 9]],
  mangala: [[2], [6, 4], [6, 5], [6, 2], [6]],
  avalanche: [
    [5, 3],
    [5, 1],
    [1, 3],
    [6, 5],
  ],
  congkak: [
    [5, 3],
    [5, 3],
    [7, 1],
    [7, 4],
  ],
};

const COUNTERS = {
  oware: "seeds",
  toguz: "balls",
  mangala: "stones",
  avalanche: "marbles",
  congkak: "shells",
};

test.for(Object.entries(COURSES))(
  "the tutorial of %s keeps the board still on a small phone, and ends in a game",
  async ([variant, course]) => {
    const app = await launch({ size: SMALL });
    await app.send({ type: "startTutorial", variant });
    const heights = new Set();
    const look = async (name) => {
      const { height } = await app.page.locator(".play-board").boundingBox();
      if ((await app.page.locator(".result").count()) === 0) heights.add(height);
      await app.screenshot(`lesson-${variant}-${name}`);
    };
    for (const [index, pits] of course.entries()) {
      await app.page.getByText(`Step ${index + 1} of ${course.length}`).waitFor();
      await look(`${index + 1}-task`);
      for (const pit of pits) {
        await app.page.locator('[data-phase="ready"]').waitFor();
        await app.page.keyboard.press(`${pit}`);
        await app.page.locator(".button.primary:focus").waitFor();
        await look(`${index + 1}-pit-${pit}`);
        await app.page.keyboard.press("Enter");
        if (pit === pits.at(-1)) continue;
        await expect.poll(() => app.message()).toContain(`as its ${COUNTERS[variant]} fall`);
      }
    }
    expect([...heights]).toHaveLength(1);
    await app.button("Start game").click();
    await expect.poll(() => app.view.table.mode).toBe(variant);
  },
);

test("from a game in play the menu leads to its own tutorial, which leads back", async () => {
  const app = await launch({ save: gameAt("congkak", CROWDED.congkak, [7]) });
  await app.settled();
  const before = await app.counts();
  await app.menu("Tutorial");
  for (const pits of COURSES.congkak) {
    await app.page.locator('[data-mode="tutorial"] [data-phase="ready"]').waitFor();
    await app.page.keyboard.press(`${pits.at(-1)}`);
    await app.button(/^(Next|Back to your game)$/).click();
  }
  await app.page.locator('[data-mode="congkak"]').waitFor();
  expect(await app.counts()).toBe(before);
});

test("each game's chapter is fetched as it opens, shows its examples, and fits a phone", async () => {
  const app = await launch({ size: SMALL });
  const fetched = [];
  app.page.on("request", (request) => fetched.push(request.url()));
  const source = (url) => readFileSync(join(UI, "dist", new URL(url).pathname), "utf8");
  const fetchedWith = (words) => fetched.filter((url) => source(url).includes(`\n${words}`));
  await app.menu("Guide");
  await app.page.locator("[data-example] .slab").first().waitFor();
  const chapter = app.page.locator("dialog").last();
  for (const variant of Object.keys(COURSES)) {
    const words = `guide-${variant}-`;
    expect(fetchedWith(words)).toEqual([]);
    await app.button(new RegExp(`^${variant}`, "i")).click();
    await chapter.getByRole("heading", { name: "Where the rules differ" }).waitFor();
    expect(fetchedWith(words)).toHaveLength(1);
    const { examples } = await app.send({ type: "listExamples", variant });
    const shown = await chapter
      .locator("[data-example]")
      .evaluateAll((all) => all.map((one) => one.dataset.example));
    expect(shown).toEqual(examples.map(({ name }) => name));
    const body = chapter.locator(".sheet-body");
    expect(await body.evaluate((all) => all.scrollWidth)).toBe(SMALL.width);
    const first = chapter.locator("[data-example]").first();
    await first.scrollIntoViewIfNeeded();
    const [slab, rival, you] = await Promise.all(
      [".slab", ".far .cell-name", ".near .cell-name"].map((part) =>
        first.locator(part).boundingBox(),
      ),
    );
    expect(rival.y + rival.height).toBeLessThanOrEqual(slab.y);
    expect(you.y).toBeGreaterThanOrEqual(slab.y + slab.height);
    await app.button("Back").click();
  }
});

test("from Toguz Kumalak the guide opens at its chapter, and an example makes a tuzdyk", async () => {
  const app = await launch({ save: gameAt("toguz", CROWDED.toguz) });
  await app.menu("Guide");
  const example = app.page.locator('[data-example="toguz-tuzdyk"]');
  await example.getByRole("button", { name: "Show me" }).click();
  await example.getByRole("img", { name: /11, 9, tuzdyk/ }).waitFor();
  await carved(app.page);
  await app.screenshot("guide-toguz");
  await app.button("Controls, levels and Classic").click();
  await app.page.getByRole("radio", { name: "Rules", checked: true }).waitFor();
  await app.button("Back").click();
  await app.button("Tutorial").click();
  await expect.poll(() => app.view.table.detail.lesson).toBe("toguzSow");
});
