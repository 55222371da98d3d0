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
  await says(app, "South sowed pit 1, and let a win go. North’s pit 1 was threatening a capture.");
  await says(app, "Sowing pit 5, the one in danger, would have stopped that.");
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

test("every lesson names the better pit, and a wrong try's refutation keeps it secret", async () => {
  const app = await launch({ size: PHONE, touch: true });
  for (const [record, words] of [
    ["0,2,0,2,0,4/0,4,0,1,4,3 11 17 s\n6", "into North’s row. Pit 4 keeps them all at home."],
    ["3,1,1,6,0,0/0,0,2,0,1,1 18 15 s\n3", "This leads to a loss by 4; pit 1 to a tie."],
    ["5,0,6,5,5,5/4,4,4,4,4,0 1 1 s\n1", "learn this opening by heart: pit 5 is the move."],
    ["1,0,0,1,0,9/1,0,0,0,0,1 13 22 s\n6", "Pit 1 keeps them all at home."],
  ]) {
    await app.send({
      type: "review",
      request: { kind: "record", bytes: [...Buffer.from(record)] },
    });
    await says(app, words);
  }
  await app.button("Try again").tap();
  await app.settled();
  await app.pit("s6").tap();
  await says(app, "The better move keeps them all at home.");
});

test("playing on takes any of the twenty strengths", async () => {
  const app = await launch({ size: PHONE, touch: true });
  await paste(app, TRAP);
  await app.button("Play on").tap();
  await app.page.getByRole("slider").fill("9");
  await app.button("Play").tap();
  await app.page.getByText("Strength 9", { exact: true }).waitFor();
  expect(app.view.table.detail.activity).toMatchObject({ kind: "playOn", strength: 9 });
});

test("the summary shows the position of its lesson, and a step goes to the game's first move", async () => {
  const app = await reviewing("1. 36 21 2. 1 3 3. 2 4 4. 4 6");
  await says(app, "South’s lesson");
  const { lessonBoard, coaching, review } = app.view.table.detail;
  const { rows, stores } = lessonBoard;
  expect(coaching.s.lesson).toBeGreaterThan(0);
  await expect.poll(() => app.counts()).toBe(`${rows.s}/${rows.n} ${stores.s} ${stores.n}`);
  await app.page.locator(`[data-pit="s${review.moves[coaching.s.lesson].pit}"].played`).waitFor();
  await app.button("Next move").tap();
  await expect.poll(() => app.counts()).toBe("4,4,0,5,5,5/4,4,4,4,4,4 1 0");
});
