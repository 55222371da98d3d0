import { expect, test } from "vitest";
import { launch } from "./support/app";
import { solution, solve } from "./support/study";

const SMALL = { width: 320, height: 568 };
const tab = (app, name) => app.page.getByRole("radio", { name, exact: true });

test.for([
  ["oware", "Oware", "Your store"],
  ["toguz", "Toguz", "Your kazan"],
  ["mangala", "Mangala", "Your hazine"],
])(
  "a puzzle of %s is missed, solved and counted under its own game",
  async ([game, name, store]) => {
    const app = await launch({ size: SMALL });
    await app.menu("Puzzles");
    await tab(app, name).check();
    await app.button(/^Medium/).click();
    await app.page.getByText(/Only one move/).waitFor();
    await app.page.getByRole("img", { name: store }).waitFor();
    expect(app.view.table.rules).toBe(game);

    const wrong = app.view.table.board.moves.find(({ pit }) => `${pit}` !== solution(app)[0]);
    await app.sow(`s${wrong.pit}`);
    await app.page.getByText(/With best play it is a (loss|tie)/).waitFor();
    await app.button("Try again").click();
    await app.page.getByText(/Only one move/).waitFor();
    await solve(app);

    await app.button("All puzzles").click();
    await app.button(/^Medium 1 of \d+ solved/).waitFor();
    expect(await tab(app, name).isChecked()).toBe(true);
    await tab(app, "Classic, Rivals").check();
    await app.button(/^Medium 0 of \d+ solved/).waitFor();
    await app.page.getByRole("heading", { name: "Daily puzzle" }).waitFor();
  },
);
