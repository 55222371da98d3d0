import { expect, test } from "vitest";
import { DESKTOP, launch, PHONE, pepperAt } from "./support/app";
import { card, paste, reviewed, says, TRAP } from "./support/study";

const BLUNDER = `[South "<b>Ada</b>"]\n${TRAP}\n1 {<i>oops</i>} 1`;
const MIDDLE_GAME = "3,0,2,4,1,2/1,3,0,2,5,1 12 12 s";

const isAt = (app, move) => app.page.locator(`[role="slider"][aria-valuenow="${move}"]`).waitFor();

test("one tap reviews a finished game, and the graph and keys step through it", async () => {
  const app = await launch({ save: pepperAt(TRAP) });
  await app.playOut((moves) => moves[0]);
  const [end, length] = [await app.counts(), app.view.table.sowings];
  await app.button("See the lesson").click();
  await reviewed(app);
  expect(await app.counts()).toBe(TRAP.slice(0, -2));

  const turn = app.view.table.detail.turningPoint + 1;
  await app.button(`The game turned on move ${turn}`).click();
  await says(app, "The game turned here.");
  await app.page.keyboard.press("ArrowRight");
  await isAt(app, turn + 1);
  await app.page.keyboard.press("End");
  await expect.poll(() => app.counts()).toBe(end);

  const { width, height } = await app.page.getByRole("slider").boundingBox();
  await app.page
    .getByRole("slider")
    .click({ position: { x: (width * 3) / length, y: height / 2 } });
  await isAt(app, 3);
  await app.page.keyboard.press("ArrowLeft");
  await isAt(app, 2);
  await app.page.keyboard.press("Home");
  await isAt(app, 0);
  await app.button("Explore").click();
  await app.page.locator("#message").getByText("Your turn").waitFor();
  await app.button("Leave the review").click();
  await app.button("Play again").waitFor();
});

test("a blunder is explained, its better line is played out, and it can be tried again", async () => {
  const app = await launch({ size: PHONE, touch: true });
  await paste(app, BLUNDER);
  await reviewed(app);
  expect(await app.page.evaluate(() => innerWidth)).toBe(PHONE.width);
  await app.button("Next move").tap();
  await says(app, "North’s pit 1 was threatening a capture");
  await says(app, "<b>Ada</b>’s pit 1: blunder");
  await says(app, "<i>oops</i>");

  const { sound, best } = app.view.table.detail.review.moves[0];
  await app.button(/^Better/).tap();
  await expect.poll(() => app.view.table.detail.branch[0], { timeout: 30_000 }).toBe(best);
  await app.button("To the game").tap();
  await app.button("Try again").tap();
  await says(app, "There is a win here");
  await app.pit("s1").tap();
  await says(app, "Not that one");
  await app.button("Try again").tap();
  await app.settled();
  await app.pit(`s${sound[0]}`).tap();
  await says(app, "keeps the win");
});

test("a pasted position is explored for both sides and played on", async () => {
  const app = await launch({ size: DESKTOP });
  await paste(app, MIDDLE_GAME);
  await says(app, "What each pit brings South");
  await app.sow("s1");
  await says(app, "What each pit brings North");
  await expect
    .poll(
      () =>
        card(app)
          .getByText(/^a (win|tie|loss)( by \d+)?$/)
          .count(),
      { timeout: 30_000 },
    )
    .toBe(5);
  await app.button("Play on").click();
  await app.button("Play").click();
  await app.page.getByText("Just for practice").waitFor();
  await app.playOut();
  expect(app.view.statistics).toEqual([]);
  await app.button("To the game").click();
  await says(app, "What each pit brings South");
});

test("the line as played is the game's, beside the best reply", async () => {
  const app = await launch();
  await paste(app, `${TRAP}\n1 4`);
  await reviewed(app);
  await app.button("Next move").click();
  await app.button(/^As played/).click();
  await expect.poll(() => app.view.table.detail.branch, { timeout: 30_000 }).toEqual([1, 4]);
  await app.button(/^Best reply/).click();
  await expect.poll(() => app.view.table.detail.branch[1], { timeout: 30_000 }).toBe(1);
});

test("the history lists a game after a crash, filters it, reviews it and deletes it", async () => {
  const app = await launch({ save: pepperAt("0,0,0,0,0,1/1,0,0,0,0,0 30 16 s") });
  await app.sow("s6");
  await app.restart();
  await app.menu("History");
  await app.page.getByLabel("Result", { exact: true }).last().selectOption("loss");
  await app.page.getByText("No game matches.").waitFor();
  await app.page.getByLabel("Result", { exact: true }).last().selectOption("win");
  await app.button(/^31–17 Won Pepper \(Steady\)/).click();
  await says(app, "No move changed the outcome");

  await app.menu("History");
  await app.button("Delete").click();
  await app.button("Delete").click();
  await app.page.getByText("Every game you finish is kept here").waitFor();
});
