import { expect, test } from "vitest";
import { visit } from "./support/phone";

test("Pepper answers a move, and the game is there after a reload", async () => {
  const tab = await visit();
  await tab.sow("s1");
  expect(tab.view.table.sowings).toBeGreaterThan(1);
  const counts = await tab.counts();
  await tab.restart();
  expect(await tab.counts()).toBe(counts);
});
