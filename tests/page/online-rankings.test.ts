import { expect, test } from "vitest";
import { PHONE } from "./support/app";
import { ask, playOutUnseen, seated, sheet, shows, startServer } from "./support/online";

const choose = (app, name) => sheet(app).getByRole("radio", { name, exact: true }).check();
const ratings = (app) => sheet(app).locator(".ratings > div").allTextContents();

test("a quick match of Toguz has its own rating, wherever that is shown", async () => {
  const server = await startServer();
  const app = await server.player("Ada", { size: PHONE, context: { reducedMotion: "reduce" } });
  const rival = await server.unseenPlayer("Boris");
  await app.menu("Online");
  await app.button("Quick match").click();
  await app.button(/^Sungka/).waitFor();
  expect(await sheet(app).getByRole("radio").count()).toBe(4);
  await app.send({ type: "playGame", choice: { game: "mangala" } });
  await sheet(app).getByRole("radio", { name: "Mangala", checked: true }).waitFor();
  await choose(app, "Oware");
  // In the foot, it is in sight on a phone on its side.
  await sheet(app).locator(".sheet-foot").getByText("Find a rival").waitFor();
  await app.button("Find a rival").click();
  await shows(app, "Looking for a rival at Oware");
  await ask(rival, { kind: "searchFor", rules: "toguz" });
  await app.button("Join a player at Toguz Kumalak").click();

  const players = await seated(app, rival);
  if (players[0] === rival) {
    await rival.send({ type: "sow", pit: 1, revision: rival.bridge.latest.revision });
  }
  await expect.poll(() => app.phase()).toBe("ready");
  await app.pit("s9").click();
  await expect.poll(() => rival.view.online.game.game.pits.at(-1)).toBe(9);
  await playOutUnseen(players);
  const { rating } = app.view.online.ratings.find(({ rules }) => rules === "toguz");
  const rank = `\\w+ ${rating}\\?`;
  await shows(app, new RegExp(`Toguz Kumalak · ${rank}`));

  await app.button("Lobby").click();
  const [rivals, toguz] = [/^Rivals.*Shell.* 1500/, new RegExp(`^Toguz.*${rating}`)].map((text) =>
    expect.stringMatching(text),
  );
  await expect.poll(() => ratings(app)).toEqual([rivals, toguz]);
  await app.button(/^Ranking/).click();
  await expect.poll(() => sheet(app).locator("li").count()).toBe(2);
  await app.screenshot("ranking-toguz");
  await sheet(app)
    .locator("[aria-current=true] button", { hasText: `${rating}` })
    .click();
  await expect
    .poll(() => ratings(app))
    .toEqual([rivals, expect.anything(), toguz, expect.anything()]);
  await app.page.keyboard.press("Escape");
  await choose(app, "Rivals");
  await shows(app, "Nobody has finished a game yet.");
});
