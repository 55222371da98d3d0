import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { launch, PHONE } from "./support/app";

const PUZZLES = readFileSync(
  new URL("../../crates/engine/data/puzzles.txt", import.meta.url),
  "utf8",
).split("\n");

/** The player's pits in the solution of the puzzle on the board. */
function solution(app) {
  const runs = PUZZLES[app.view.table.detail.number].split("|")[2].split(" ");
  return runs.filter((_, index) => index % 2 === 0).flatMap((run) => [...run]);
}

async function solve(app) {
  for (const pit of solution(app)) await app.sow(`s${pit}`);
  await app.page.getByRole("heading", { name: "Solved!" }).waitFor();
}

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
