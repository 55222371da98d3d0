import { expect, test } from "vitest";
import { launch, PHONE } from "./support/app";

/** The pits whose numbers are in sight. */
const numbered = (app) =>
  app.page
    .locator(".play-board .cell-numeral:visible")
    .evaluateAll((numerals) => numerals.map(({ parentElement }) => parentElement.dataset.pit));

test("a thumb sees only the numbers of the pits that the words name", async () => {
  const app = await launch({ size: PHONE, touch: true });
  expect(await numbered(app)).toEqual([]);
  await app.sow("s1");
  const hers = (await app.message())
    .match(/Pepper sowed .*/)[0]
    .match(/\b[1-6]\b(?! (seed|free))/g);
  expect(new Set(await numbered(app))).toEqual(new Set(["s1", ...hers.map((pit) => `n${pit}`)]));

  await app.button("Undo").tap();
  await app.button("Hint").tap();
  await expect.poll(() => app.message()).toMatch(/^Hint: pit/);
  expect(await numbered(app)).toEqual([`s${app.view.table.hint.pit}`]);
});

test("once a number key has sown, every pit keeps its number", async () => {
  const app = await launch();
  await app.page.keyboard.press("3");
  await app.sow("s1");
  expect(await numbered(app)).toHaveLength(12);
});

test("Settings can ask for every number, for good", async () => {
  const app = await launch({ size: PHONE, touch: true });
  await app.menu("Settings");
  await app.page.getByText("Pit numbers").tap();
  await expect.poll(() => app.view.settings.pitNumbers).toBe(true);
  await app.restart();
  expect(await numbered(app)).toHaveLength(12);
});
