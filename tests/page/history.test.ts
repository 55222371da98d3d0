import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launch, PHONE } from "./support/app";

/** Opens History on ninety games against Pepper, of which every other one was won. */
async function openHistory() {
  const app = await launch({ size: PHONE });
  const line = (_, index) => {
    const start = index % 2 ? "0,1/1,1 3 0 s" : "0,1/1,1 0 3 s";
    const players = { kind: "pepper", level: "steady" };
    const game = { rules: "kalah", start, pits: [2] };
    return JSON.stringify({ version: 1, id: `${index}`, ended: index * 60_000, players, game });
  };
  mkdirSync(join(app.folder, "history"));
  const lines = Array.from({ length: 90 }, line);
  writeFileSync(join(app.folder, "history/000000.jsonl"), lines.join("\n\n"));
  await app.menu("History");
  return [app, app.page.locator(".history li")];
}

test("History keeps its filter and place when a game is opened from it", async () => {
  const [app, rows] = await openHistory();
  const result = app.page.getByLabel("Result", { exact: true });
  await result.selectOption("win");
  await expect.poll(() => rows.filter({ hasText: "Lost" }).count()).toBe(0);
  await app.button("Earlier games").click();
  await rows.nth(44).scrollIntoViewIfNeeded();
  const place = await rows.nth(43).boundingBox();
  await rows.nth(43).getByRole("button").first().click();
  await app.page.locator('[data-mode="review"]').waitFor();

  await app.menu("History");
  await expect.poll(() => rows.nth(43).boundingBox()).toEqual(place);
  expect([await result.inputValue(), await rows.count()]).toEqual(["win", 45]);
});

test("a delete that fails says so in sight, in plain words", async () => {
  const [app, rows] = await openHistory();
  mkdirSync(join(app.folder, "history/new.jsonl"));
  await rows.nth(35).getByRole("button", { name: "Delete" }).click();
  await app.button("Delete").click();
  const alert = app.page.locator("dialog[open] .banner");
  expect(await alert.innerText()).toBe(
    "That did not work: this device’s storage could not be changed. It may be full or read-only.",
  );
  const { y, height } = await alert.boundingBox();
  expect(y >= 0 && y + height <= PHONE.height).toBe(true);
  expect(await rows.count()).toBe(40);
  await app.screenshot("history-problem");
});

test.for([
  { width: 360, lines: 1 },
  { width: 320, lines: 2 },
  { width: 360, lines: 2, pseudo: "ltr" },
])("the filters are as wide as their words: %j", async ({ width, lines, pseudo }) => {
  const app = await launch({ size: { ...PHONE, width }, pseudo });
  await app.menu("History");
  await app.page.locator(".history-filters").waitFor();
  const boxes = await app.page.locator(".history-filters select").evaluateAll((selects) =>
    selects.map((select) => {
      const { top, width } = select.getBoundingClientRect();
      select.style.cssText = "flex: none";
      const needed = select.getBoundingClientRect().width;
      select.style.cssText = "";
      return { top, width, needed };
    }),
  );
  expect(boxes.filter(({ width, needed }) => width < needed)).toEqual([]);
  expect(new Set(boxes.map(({ top }) => top)).size).toBe(lines);
});
