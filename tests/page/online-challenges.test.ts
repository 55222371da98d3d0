import { expect, test } from "vitest";
import { PHONE } from "./support/app";
import { ask, befriend, finishGame, seated, sheet, shows, startServer } from "./support/online";

const choose = (app, name) => sheet(app).getByRole("radio", { name, exact: true }).check();
const rated = (app) => sheet(app).getByRole("switch", { name: /^Rated/ });

/** Ada has the sheet open, for a challenge to Boris. */
async function atTheSheet() {
  const server = await startServer();
  const [ada, bo] = [await server.player("Ada", { size: PHONE }), await server.player("Boris")];
  await befriend(ada, bo);
  await ada.menu("Online");
  await ada.button(/^Friends/).click();
  await ada.button("Challenge").click();
  return [ada, bo];
}

test("the sheet says what cannot be rated, and an unrated run of games keeps its score", async () => {
  const [ada, bo] = await atTheSheet();
  await choose(ada, "50");
  await rated(ada).uncheck();
  await shows(ada, "Unrated, with no stake.");
  expect(await sheet(ada).getByRole("radio", { name: "50", exact: true }).count()).toBe(0);
  await rated(ada).check();
  await shows(ada, "You each stake 50 Dolla");
  await choose(ada, "Classic");
  await choose(ada, "5 seeds");
  await shows(ada, "cannot be rated or played for Dolla");
  expect(await rated(ada).count()).toBe(0);
  await ada.button("Send").click();

  await bo.button("See it").click();
  await shows(bo, "Classic · 5 seeds · 5 min + 3 s");
  await shows(bo, "Unrated, with no stake.");
  await bo.button("Accept").click();
  await finishGame(await seated(ada, bo), bo);
  await shows(ada, "You win!");
  expect(await ada.page.locator(".rewards li").allTextContents()).toEqual(["Unrated"]);

  await ask(bo, { kind: "rematch", game: bo.view.online.game.game.id });
  await ada.page.locator('[data-action="again"]', { hasText: "Accept rematch" }).click();
  await finishGame(await seated(ada, bo), bo);
  await shows(ada, "You lead, 2 to 0.");
  await shows(bo, "Ada leads, 2 to 0.");
  await ada.screenshot("online-series");
});

test("a challenge with no clock takes both players to the board", async () => {
  const [ada, bo] = await atTheSheet();
  await choose(ada, "No clock");
  await ada.button("Send").click();
  await bo.button("See it").click();
  await shows(bo, "Kalaha · No clock");
  await bo.button("Accept").click();
  for (const player of [ada, bo]) {
    await player.page.locator('[data-mode="friend"] [data-pit="s6"]').waitFor();
    await player.page.locator("dialog").first().waitFor({ state: "detached" });
  }
  await expect
    .poll(async () => [await ada.phase(), await bo.phase()].sort())
    .toEqual(["busy", "ready"]);
});
