import { expect, test } from "vitest";
import { launch, PHONE } from "./support/app";
import { card, paste, reviewed, says, TRAP } from "./support/study";

async function reviewing(record) {
  const app = await launch({ size: PHONE, touch: true });
  await paste(app, record);
  await reviewed(app);
  return app;
}

const threatened = (app) => app.page.locator('[data-pit="s5"].threatened');

test("a review opens on its lesson, which the board shows and the guide explains", async () => {
  const app = await reviewing(`${TRAP}\n1 1`);
  await says(app, "South’s lesson: move 1");
  await card(app)
    .getByRole("row", { name: /^Accuracy \d+%/ })
    .waitFor();
  await app.button("Show me").tap();
  await threatened(app).waitFor();
  await expect.poll(() => app.view.table.detail.branch, { timeout: 30_000 }).toEqual([1, 1]);
  await threatened(app).waitFor({ state: "detached" });
  await app.button("In the guide").tap();
  await app.page.getByRole("heading", { name: "Check the reply" }).waitFor();
});

test("Try again goes to the lesson, and a wrong try is shown its refutation", async () => {
  const app = await reviewing(`${TRAP}\n1 1`);
  await app.button("Try again").tap();
  await says(app, "In the game, South sowed pit 1.");
  await app.settled();
  await app.pit("s2").tap();
  await says(app, "Not that one");
  await threatened(app).waitFor();
  await app.button("Show why").tap();
  await expect.poll(() => app.view.table.detail.branch[1], { timeout: 30_000 }).toBe(1);
  await says(app, "Pit 2 lets the win go");
  await app.button("Try again").tap();
  await says(app, "Find a better move");
});

test("the only move that held is given credit", async () => {
  const app = await reviewing("0,0,0,1,0,1/0,1,0,0,3,5 19 18 s\n4");
  await app.button("South’s best move was move 1").tap();
  await says(app, "No other move held.");
});
