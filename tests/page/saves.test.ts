import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launch, pepperAt } from "./support/app";

const warning = (app) => app.page.locator(".notices").textContent();

test("killed in Pepper's turn, the game comes back and she plays on", async () => {
  const app = await launch();
  await app.send({ type: "pause" });
  await app.page.keyboard.press("1");
  await expect.poll(() => app.message()).toContain("Pepper is thinking");
  await app.restart();
  await app.settled();
  expect(await app.message()).toMatch(/^Pepper sowed pit/);
});

test("a damaged save gives the last good copy, and the player is told", async () => {
  const app = await launch();
  await app.sow("s3");
  await app.send({ type: "pause" });
  await app.page.keyboard.press("1");
  await expect.poll(() => app.view.table.sowings).toBe(2);
  writeFileSync(join(app.folder, "save.json"), "{ oops");
  await app.restart();
  expect(await app.counts()).toBe("4,4,0,5,5,5/4,4,4,4,4,4 1 0");
  expect(await warning(app)).toContain("the last good copy is in use");
  await app.button("Dismiss").click();
  await expect.poll(() => warning(app)).toBe("");
});

test("a newer version's save gives a message and a game", async () => {
  const app = await launch({ save: { version: 99 } });
  await app.sow("s3");
  expect(await warning(app)).toContain("newer version");
});

test("a disk that refuses the save gives a warning, and play goes on", async () => {
  const app = await launch();
  mkdirSync(join(app.folder, "save.new.json"));
  await app.sow("s3");
  expect(await warning(app)).toBe(
    "Your game could not be saved, but you can play on. Something else in Mancala’s folder is in the way.",
  );
  expect(await app.counts()).toBe("4,4,0,5,5,5/4,4,4,4,4,4 1 0");
});

test("the player is told which parts of a save were set aside, and keeps the rest", async () => {
  const save = { ...pepperAt("1,1/1,1 0 0 s", "bao"), bossStars: { pip: 2, kraken: 1 } };
  const app = await launch({ save, size: { width: 320, height: 568 } });
  expect(await warning(app)).toContain(
    "could not read your Classic game and some of your boss stars.",
  );
  expect(app.view.bosses[0].stars).toBe(2);
  await app.screenshot("set-aside");
  await app.button("Dismiss").click();
  await expect.poll(() => warning(app)).toBe("");
});
