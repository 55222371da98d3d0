import { expect, test } from "vitest";
import { launch, PHONE, pepperAt } from "./support/app";
import { reviewed, TRAP } from "./support/study";

const heading = (app, name) => app.page.getByRole("heading", { name }).waitFor();

test("a lesson of the course is three positions, and shows the answer after two misses", async () => {
  const app = await launch({ size: PHONE });
  await app.menu("Coach");
  await app.button(/^Begin the course/).click();
  for (const number of [1, 2, 3]) {
    await app.page.getByText(`Position ${number} of 3`).waitFor();
    const { moves } = app.view.table.board;
    const [right, wrong] = [true, false].map((it) => moves.find((move) => move.freeTurn === it));
    for (let miss = 0; number === 1 && miss < 2; miss++) {
      await app.pit(`s${wrong.pit}`).click();
      await heading(app, "Not that one");
      await app.button("Try again").click();
      await app.settled();
    }
    if (number === 1) await app.page.locator(`[data-pit="s${right.pit}"].hinted`).waitFor();
    await app.pit(`s${right.pit}`).click();
    await heading(app, number < 3 ? "That’s it!" : "Lesson learned!");
    await app.button(number < 3 ? "Next" : "Next lesson").click();
  }
  await app.page.getByText("One free turn makes another").waitFor();
  await app.button("Coach").click();
  await heading(app, "The course: 1 of 22 learned");
});

test("a reviewed mistake shows in the progress, and comes back as a puzzle", async () => {
  const app = await launch({ size: PHONE, save: pepperAt(TRAP) });
  await app.playOut((moves) => moves[0]);
  await app.button("See the lesson").click();
  await reviewed(app);
  await app.button("Home").click();
  await app.page.locator(".today-card", { hasText: "Practise your mistakes" }).waitFor();
  await app.button("Coach").click();
  await app.button(/^Your progress/).click();
  await app.page.getByText("Rating in Classic").waitFor();
  await app.page.getByText("Overlooking a threat").waitFor();
  await app.button("Practise it").click();
  await expect.poll(() => app.message()).toContain("In your game you sowed pit 1 here.");
  await app.pit("s5").click();
  await heading(app, "That’s it!");
  await app.button("Coach").click();
  await app.page.getByText("Your next mistake comes back in").waitFor();
});
