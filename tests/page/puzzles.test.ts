import { expect, test } from "vitest";
import { launch, PHONE } from "./support/app";
import { solution, solve } from "./support/study";

test("a wrong move is refuted, and the puzzle can then be solved", async () => {
  const app = await launch({ size: PHONE, touch: true });
  await app.menu("Puzzles");
  await app.button(/^Medium/).tap();
  await app.page.getByText(/Only one move/).waitFor();
  const start = await app.counts();
  const wrong = app.view.table.board.moves.find(({ pit }) => `${pit}` !== solution(app)[0]);
  await app.sow(`s${wrong.pit}`);
  await app.page.getByText(/With best play it is a (loss|tie)/).waitFor();
  await app.button("Try again").tap();
  await expect.poll(() => app.counts()).toBe(start);
  await solve(app);

  await app.button("Next").tap();
  await app.page.getByText(/Only one move/).waitFor();
  await app.restart();
  await app.button("All puzzles").tap();
  await app.button(/^Medium 1 of \d+ solved/).waitFor();
});

test("the daily puzzle starts a streak that a restart keeps", async () => {
  const app = await launch();
  await app.menu("Puzzles");
  await app.button("Solve").click();
  await app.page.getByText(/Only one move/).waitFor();
  await solve(app);
  await app.page.getByText("1-day streak").waitFor();
  await app.restart();
  await app.menu("Puzzles");
  await app.page.getByText("1-day streak · best 1").waitFor();
});

test("a daily puzzle solved three days late announces no streak", async () => {
  const app = await launch({ time: 1_800_000_000_000 });
  await app.menu("Puzzles");
  await app.button("Solve").click();
  await app.page.getByText(/Only one move/).waitFor();
  app.options.time += 3 * 24 * 60 * 60 * 1000;
  await app.restart();
  await solve(app);
  await app.page.getByText("it adds nothing to your streak").waitFor();
  expect(await app.page.getByText(/day streak/).count()).toBe(0);
});

test("Home goes back to a half-solved puzzle after another mode and a restart", async () => {
  const app = await launch();
  await app.menu("Puzzles");
  await app.button(/^Hard/).click();
  await app.page.getByText(/Only one move/).waitFor();
  await app.sow(`s${solution(app)[0]}`);
  const counts = await app.counts();
  await app.menu("Classic");
  await app.page.locator('[data-mode="classic"]').waitFor();
  await app.restart();
  await app.menu("A puzzle");
  await app.page.getByText(/Right!/).waitFor();
  expect(await app.counts()).toBe(counts);
});
