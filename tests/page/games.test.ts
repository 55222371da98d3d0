import { expect, test } from "vitest";
import { launch, PHONE } from "./support/app";
import { offScreen, texts } from "./support/audit";
import { CROWDED, gameAt } from "./support/family";
import { chooseGame, gameCard, onBoard, pick } from "./support/games";

const SMALLEST = { width: 320, height: 568 };

test("one screen shows all seven games, and each keeps its game through a restart", async () => {
  const app = await launch({ size: PHONE });
  await app.sow("s3");
  const classic = await app.counts();
  await chooseGame(app, "oware");
  await app.page.getByText("New to Oware?").waitFor();
  await app.button("Start game").click();
  await onBoard(app, "oware");
  await app.sow("s2");
  const oware = await app.counts();

  await app.restart();
  await app.button("Home").click();
  await expect.poll(() => app.page.locator(".game-tile .slab").count()).toBe(7);
  const names = await app.page.locator(".game-tile > b").allTextContents();
  expect(names.join()).toBe("Classic,Rivals,Oware,Toguz Kumalak,Mangala,Avalanche,Congkak");
  expect(await app.page.locator(".game-standing").count()).toBe(2);
  expect(await gameCard(app, "toguz").textContent()).toContain("Kazakhstan");
  await gameCard(app, "classic").click();
  await expect.poll(() => app.counts()).toBe(classic);
  await chooseGame(app, "oware");
  await expect.poll(() => app.counts()).toBe(oware);
});

test("a new game takes the level and the deal, and asks before it replaces one", async () => {
  const app = await launch();
  await chooseGame(app, "avalanche");
  await pick(app, "From a deal");
  await pick(app, "Gentle");
  await app.button("Start game").click();
  await onBoard(app, "avalanche");
  expect(app.view.table.detail).toMatchObject({ deal: true, level: "gentle" });

  await app.sow("s1");
  await app.menu("New game");
  await app.page.getByRole("radio", { name: "From a deal", checked: true }).waitFor();
  expect(await app.page.getByText("New to Avalanche?").count()).toBe(0);
  await pick(app, "Even");
  await app.button("Start game").click();
  await app.page.getByText("Abandon the game in play?").waitFor();
  await app.button("New game").click();
  await expect.poll(() => app.counts()).toBe("4,4,4,4,4,4/4,4,4,4,4,4 0 0");
});

test("a game of Toguz Kumalak is won, counted, listed and played again", async () => {
  const name = "Toguz Kumalak";
  const position = "1,0,0,0,0,0,0,0,2/3,0,0,4,0,0,0,0,2 79 71 s";
  const app = await launch({ save: gameAt("toguz", position) });
  await app.sow("s9");
  await app.page.getByText("Against Gentle: 1 won of 1.").waitFor();
  await app.menu("Statistics");
  await app.page.getByRole("radio", { name, checked: true }).waitFor();
  expect(await app.page.locator(".tally-bar .won").count()).toBe(1);
  await pick(app, "Classic");
  expect(await app.page.locator(".tally-bar").count()).toBe(0);

  await app.page.keyboard.press("Escape");
  await app.button("History").click();
  await app.page.getByLabel("Mode").selectOption("classic");
  await app.page.getByText("No game matches.").waitFor();
  await app.page.getByLabel("Mode").selectOption({ label: name });
  await app.page.locator(".history li", { hasText: name }).waitFor();
  await app.page.keyboard.press("Escape");
  await app.page.keyboard.press("Escape");
  await app.button("Play again").click();
  await expect.poll(() => app.counts()).toMatch(/ 0 0$/);
  expect(app.view.table.rules).toBe("toguz");
});

test("the boards of Rivals lead on to traditional Sungka, which is Congkak", async () => {
  const app = await launch();
  await app.menu("Rivals");
  await app.button(/^Traditional Sungka/).click();
  await app.button("Start game").click();
  await onBoard(app, "congkak");
});

test("the ways to play a person begin at the game on the board", async () => {
  const app = await launch({ save: gameAt("toguz", CROWDED.toguz) });
  const isChosen = app.page.getByRole("radio", { name: "Toguz Kumalak", checked: true });
  await app.menu("Two players");
  await isChosen.waitFor();
  await app.button("Back").click();
  await app.button(/^Play a friend/).click();
  await app.button("Toguz Kumalak Change game or rules").waitFor();
  await app.button(/^By message/).click();
  await isChosen.waitFor();
});

test("two players choose among all the games on the smallest phone", async () => {
  const app = await launch({ size: SMALLEST, touch: true });
  await app.menu("Two players");
  await pick(app, "Avalanche");
  await pick(app, "From a deal");
  await pick(app, "Toguz Kumalak");
  await app.page.getByRole("group").getByText("Kazakhstan").waitFor();
  expect(await offScreen(app.page)).toEqual([]);
  expect((await texts(app.page)).filter(({ cut }) => cut)).toEqual([]);
  await pick(app, "Avalanche");
  await app.button("Start game").click();
  await onBoard(app, "twoPlayers");
  expect(app.view.table.detail.layout).toEqual({ game: "avalanche", deal: true });
});
