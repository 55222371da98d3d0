import { expect, test } from "vitest";
import { launch, PHONE, pepperAt } from "./support/app";
import { carved } from "./support/board";

const shownExamples = (page) =>
  page.locator("[data-example]").evaluateAll((all) => all.map((one) => one.dataset.example));

test("the five chapters show every example once, and nothing runs off a phone", async () => {
  const app = await launch({ size: PHONE });
  const { examples } = await app.send({ type: "listExamples" });
  await app.menu("Guide");
  await app.page.locator("[data-example] .slab").first().waitFor();
  const shown = await shownExamples(app.page);
  for (const chapter of ["Playing", "Rivals", "Strategy", "Mistakes"]) {
    await carved(app.page);
    await app.screenshot(`guide-before-${chapter}`);
    await app.button(`Next: ${chapter}`).click();
    await app.page.getByRole("radio", { name: chapter, checked: true }).waitFor();
    shown.push(...(await shownExamples(app.page)));
    const body = app.page.locator(".sheet-body").last();
    expect(await body.evaluate((all) => [all.scrollTop, all.scrollWidth])).toEqual([
      0,
      PHONE.width,
    ]);
  }
  expect(shown.sort()).toEqual(examples.map(({ name }) => name).sort());
});

test("an example plays on its own board, again and again, and leaves the game alone", async () => {
  const app = await launch();
  await app.menu("Guide");
  const example = app.page.locator('[data-example="capture"]');
  const store = (count) => example.getByRole("img", { name: `Your store: ${count} seeds` }).first();
  for (const label of ["Show me", "Again"]) {
    await example.getByRole("button", { name: label }).click();
    await store(6).waitFor();
    await store(13).waitFor();
  }
  await app.screenshot("guide");
  expect(await app.counts()).toBe("4,4,4,4,4,4/4,4,4,4,4,4 0 0");
});

test("from a game of Rivals the guide opens at Rivals, with its six boards", async () => {
  const app = await launch({ save: pepperAt("3,3,3,3/3,3,3,3 0 0 s", "rivals") });
  await app.menu("Guide");
  await app.page.getByText("vary from region to region").waitFor();
  await expect.poll(() => app.page.locator(".board-card").count()).toBe(6);
});
