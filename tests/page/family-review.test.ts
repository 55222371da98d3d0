import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { launch } from "./support/app";
import { paste, reviewed, says } from "./support/study";

const isWideAndInSight = ({ x, width }) => width > 40 && x + width < 568;
const isAt = (app, move) => app.page.locator(`[role="slider"][aria-valuenow="${move}"]`).waitFor();

test("a fault of Oware is told in that game's words", async () => {
  const app = await launch();
  await paste(app, '[Rules "oware"]\n0,0,0,0,2,2/1,1,0,0,0,0 23 19 s\n6');
  await reviewed(app);
  await app.button("Next move").click();
  await says(app, "This is a grand slam, so it takes nothing.");
});

test("the ninth pit of Toguz Kumalak is listed, valued and sown in a review", async () => {
  const app = await launch();
  await paste(app, '[Rules "toguz"]\n1. 9 9');
  await app.button(/^Move 2, North, pit 9/).click();
  await isAt(app, 2);
  await app.page.keyboard.press("Home");
  await isAt(app, 0);
  await app.button("Explore").click();
  await app.page.locator(".values dt", { hasText: "Pit 9" }).waitFor();
  // A phone on its side gives nine pits a finger's width.
  await app.page.setViewportSize({ width: 568, height: 320 });
  await expect.poll(() => app.pit("s9").boundingBox()).toSatisfy(isWideAndInSight);
  await app.sow("s9");
  expect(app.view.table.detail.branch).toEqual([9]);
});

test("a game of 1,000 moves is drawn, listed and stepped through", async () => {
  const app = await launch();
  await paste(app, readFileSync(new URL("support/long-oware.mancala", import.meta.url), "utf8"));
  const moves = app.page.locator(".move-list button");
  await expect.poll(() => moves.count()).toBe(1000);
  expect(await app.page.locator(".graph .mark").count()).toBeLessThanOrEqual(40);
  await app.page.keyboard.press("End");
  await isAt(app, 1000);
  await moves.nth(998).click();
  await isAt(app, 999);
  const current = app.page.locator('.move-list [aria-current="true"]');
  expect(await current.getAttribute("aria-label")).toMatch(/^Move 999, South/);
});

test("Explore gives Avalanche's best whole turn, which can be sown as it is written", async () => {
  const app = await launch({ size: { width: 320, height: 568 } });
  await paste(app, '[Rules "avalanche"] [Start "2,0,3,1,2,1/1,2,0,3,1,2 15 15 s"]');
  const turn = app.page.locator(".best-turn");
  await turn.getByText(/^Best whole turn: a win by \d+$/).waitFor();
  const [margin] = (await turn.textContent()).match(/a win by \d+(?=\d )/);
  const pits = (await turn.locator(".chips").textContent()).trim().split(" ");
  expect(pits.length).toBeGreaterThan(2);
  for (const pit of pits) {
    await turn.getByText(margin).waitFor();
    await app.sow(`s${pit}`);
  }
  expect(app.view.table.board.turn).not.toBe("s");
});

test("a review of Mangala proves its moves, and says so", async () => {
  const app = await launch();
  await paste(app, '[Rules "mangala"] [Start "2,0,3,1,2,1/1,2,0,3,1,2 15 15 s"]\n1 1');
  await app.page.getByText("2 of 2 moves proved").waitFor();
  await app.button("Next move").click();
  await app.page.locator(".verdict").getByText("Proved").waitFor();
});
