// Each offline mode once, by a finger. What the modes do in detail is for the page's own tests.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inMode, move } from "./support/game";
import { visit } from "./support/phone";
import { PLAIN_HOST, serveSite } from "./support/site";

test("a whole game of Classic goes into the history, is reviewed, saved and opened again", async () => {
  const tab = await visit({ site: await serveSite({ host: PLAIN_HOST }) });
  await tab.sow("s1");
  const counts = await tab.counts();
  await tab.restart();
  expect(await tab.counts()).toBe(counts);
  await tab.playOut();
  const [end, { sowings }] = [await tab.counts(), tab.view.table];

  await tab.restart();
  await tab.menu("History");
  await tab.page.locator(".history li button").first().tap();
  await expect.poll(() => tab.view.table.detail.review?.moves.length).toBe(sowings);
  await tab.button("Record and options").tap();
  const download = tab.page.waitForEvent("download");
  await tab.button("Save").tap();
  const [name, buffer] = [
    (await download).suggestedFilename(),
    readFileSync(await (await download).path()),
  ];
  expect(name).toMatch(/\.mancala$/);

  await tab.send({ type: "openMode", mode: "classic" });
  await tab.restart();
  expect(await tab.counts()).toBe(end);
  await tab.menu("History");
  await tab.button("Open a record").tap();
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.button("Choose a file").tap();
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer });
  await inMode(tab, "review");
  expect(tab.view.table.detail.length).toBe(sowings);
});

test("the tutorial, Rivals, a deal, a boss, two players, a puzzle and the guide all work", async () => {
  const tab = await visit();
  await tab.button("Tutorial").tap();
  await inMode(tab, "tutorial");
  await tab.sow("s2");
  await tab.button("Next").waitFor();

  await tab.menu("Rivals");
  await tab.button(/^Grand/).tap();
  await inMode(tab, "rivals");
  await move(tab);

  await tab.menu("Avalanche");
  await tab.page.getByRole("radio", { name: "From a deal" }).tap();
  await tab.button("Start game").tap();
  await inMode(tab, "avalanche");
  await move(tab);

  await tab.menu("Boss Battle");
  await tab.button(/^Meet/).tap();
  await tab.page.locator(".sheet-foot .primary").last().tap();
  await inMode(tab, "boss");
  await move(tab);

  await tab.menu("Two players");
  await tab.button("Start game").tap();
  await inMode(tab, "twoPlayers");
  await move(tab);

  await tab.menu("Puzzles");
  await tab.page.locator(".grade").first().tap();
  await inMode(tab, "puzzle");
  await tab.button("Show me").tap();
  await tab.page.locator(".puzzle-result").waitFor();

  await tab.menu("Guide");
  await tab.page.locator("[data-example] .slab").first().waitFor();
});
