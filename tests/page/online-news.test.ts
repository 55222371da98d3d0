import { expect, test } from "vitest";
import { PHONE } from "./support/app";
import {
  ask,
  befriend,
  challenge,
  finishGame,
  idOf,
  PASSWORD,
  seated,
  sheet,
  shows,
  startGame,
  startServer,
} from "./support/online";

async function adaAndBoris(options = {}) {
  const server = await startServer();
  return [await server.player("Ada", options), await server.unseenPlayer("Boris"), server];
}

const about = (kind, player) => ({ kind, game: player.view.online.game.game.id });
const offered = (rival) => () => rival.view.online.game.game.rival.wantsRematch;

test("a challenge shows over the menu and over a search, and its end is told", async () => {
  const [ada, bo] = await adaAndBoris();
  await befriend(ada, bo);
  await ada.openHome();
  const first = await challenge(bo, ada);
  await shows(ada, "Boris challenges you.");
  await ask(bo, { kind: "declineChallenge", challenge: first });
  await shows(ada, "Boris withdrew the challenge.");
  await ada.button("Dismiss").click();

  await ada.button(/^Online/).click();
  await ask(bo, { kind: "declineChallenge", challenge: await challenge(ada, bo) });
  await shows(ada, "Boris declined your challenge.");

  await ada.button("Quick match").click();
  await ada.button(/^Heavy/).click();
  await challenge(bo, ada, { stake: 50 });
  await ada.button("See it").click();
  await shows(ada, "You each stake 50 Dolla");
  await ada.button("Stake 50 Dolla").click();
  await seated(ada, bo);
  expect(await ada.page.locator(".banner").count()).toBe(0);
});

test("a search lost to a restart of the server says so", async () => {
  const [ada, , server] = await adaAndBoris();
  await ada.menu("Online");
  await ada.button("Quick match").click();
  await ada.button(/^Heavy/).click();
  await shows(ada, "Looking for a rival");
  await server.kill();
  await server.start();
  await shows(ada, "Your search for a rival was cut off.");
});

test("an offer of a rematch is withdrawn by its button and by going to the lobby", async () => {
  const [ada, bo] = await adaAndBoris();
  await finishGame(await startGame(ada, bo, { stake: 50 }));
  for (const label of ["Withdraw", "Lobby"]) {
    await ada.button("Rematch").first().click();
    await ada.button("Stake 50 Dolla").click();
    await shows(ada, "Waiting for Boris");
    await expect.poll(offered(bo)).toBe(true);
    await ada.button(label).first().click();
    await expect.poll(offered(bo)).toBe(false);
  }
  await shows(ada, "Your offer of a rematch was withdrawn");
  await ada.button(/^Shop/).click();
  await ask(bo, about("rematch", bo));
  await shows(ada, "Boris wants a rematch.");
  expect(ada.view.online.game.game.result).not.toBe(null);
});

test("another device of the player's leaves an offer of a rematch standing", async () => {
  const server = await startServer();
  const [ada, bo] = [await server.unseenPlayer("Ada"), await server.unseenPlayer("Boris")];
  const other = await server.guest();
  await ask(other, { kind: "signIn", name: "Ada", password: PASSWORD });
  await finishGame(await startGame(ada, bo));
  await ask(ada, about("rematch", ada));
  await shows(other, "Waiting for Boris");
  await other.button("Lobby").first().click();
  await other.button(/^Ranking/).click();
  await other.send({ type: "openMode", mode: "classic" });
  await ask(other, { kind: "leaderboard" });
  await ask(bo, about("rematch", bo));
  expect(bo.view.online.game.game.result).toBe(null);
});

test("the player's own challenge shows beside another offer, and after a restart", async () => {
  const [ada, bo, server] = await adaAndBoris();
  const cy = await server.unseenPlayer("Cyra");
  for (const friend of [bo, cy]) await befriend(ada, friend);
  await ada.menu("Online");
  await ada.button(/^Shop/).click();
  const own = await challenge(ada, cy, { stake: 50 });
  await challenge(bo, ada);
  await shows(ada, "Boris challenges you.");
  await shows(ada, "Waiting for Cyra");
  await ada.restart();
  await shows(ada, "Waiting for Cyra");
  await ask(cy, { kind: "acceptChallenge", challenge: own });
  await seated(ada, cy);
});

test("a challenge whose reply was lost is not left to be sent again", async () => {
  const server = await startServer();
  const { env, loseReply } = await server.relay();
  const [ada, bo] = [await server.player("Ada", { env }), await server.unseenPlayer("Boris")];
  await befriend(ada, bo);
  await ada.menu("Online");
  await ada.button(/^Friends/).click();
  await ada.button("Challenge").click();
  await ada.button("Send").waitFor();
  loseReply();
  await ada.button("Send").click();
  await shows(ada, "Waiting for Boris");
  await expect.poll(() => sheet(ada).locator(".failed, .sheet-foot").count()).toBe(0);
  expect(await sheet(ada).locator("h2").textContent()).toBe("Friends");
});

test("the question whether to resign goes when the rival resigns first", async () => {
  const [ada, bo] = await adaAndBoris();
  const [first] = await startGame(ada, bo);
  await first.send({ type: "sow", pit: 1, revision: first.bridge.latest.revision });
  await expect.poll(() => bo.view.online.game.game.pits.length).toBe(1);
  await ada.button("Resign").click();
  await shows(ada, "Resign this game?");
  await ask(bo, about("resign", bo));
  await shows(ada, "You win!");
  expect(await ada.page.locator("dialog, .banner").count()).toBe(0);
});

test("a rematch is offered in a review, and nobody waits for a rival who has left", async () => {
  const [ada, bo] = await adaAndBoris();
  await finishGame(await startGame(ada, bo));
  await ada.button(/^(Review|See the lesson)$/).click();
  await ada.page.locator('[data-mode="review"]').waitFor();
  await ask(bo, about("rematch", bo));
  await ada.button("See it").click();
  await ada.button("Accept").click();
  await finishGame(await seated(ada, bo));

  await ada.button("Rematch").first().click();
  await expect.poll(offered(bo)).toBe(true);
  await bo.bridge.kill();
  await shows(ada, "Boris has left, so there is no rematch.");
  expect(await ada.message()).not.toContain("Waiting");
});

test("a game that will not count says so in the rematch, the challenge and on the board", async () => {
  const [ada, bo] = await adaAndBoris();
  for (let games = 0; games < 3; games++) {
    const players = await startGame(ada, bo);
    if (games === 1) await shows(ada, "A win by an early resignation or timeout will not count");
    await finishGame(players, bo);
  }
  await shows(ada, "A rematch would be unrated.");
  await ada.button("Rematch").first().click();
  await shows(ada, "Unrated, with no stake. It will not count");
  await ada.button("Cancel").click();
  await challenge(bo, ada);
  await ada.button("See it").click();
  await shows(ada, "Unrated, with no stake. It will not count");
  await ada.button("Accept").click();
  await shows(ada, "This game is unrated");
});

test("a double tap on the bonus or on Accept gives no error", async () => {
  const [ada, bo] = await adaAndBoris({ size: PHONE, touch: true });
  const twice = (button) => button.evaluate((element) => [element.click(), element.click()]);
  await befriend(ada, bo);
  await ada.menu("Online");
  await twice(ada.button("Daily bonus +25"));
  await shows(ada, "You got 25 Dolla.");
  await challenge(bo, ada);
  await twice(ada.button("Accept"));
  await seated(ada, bo);
  await ask(ada, { kind: "leaderboard" });
  expect(await ada.page.locator(".banner, .failed").count()).toBe(0);
});

test("an error goes with its screen and with its game", async () => {
  const [ada, bo] = await adaAndBoris();
  await startGame(ada, bo);
  const error = ada.page.getByText("Not so fast");
  const provoke = async () => {
    while (!(await error.count())) {
      await ada.button("React").click();
      await ada.button("Wow!").click();
      await ask(ada, { kind: "profile", player: idOf(ada) });
    }
  };
  await provoke();
  await ada.button("Home").click();
  await sheet(ada).waitFor();
  await ada.page.keyboard.press("Escape");
  await expect.poll(() => error.count()).toBe(0);

  await provoke();
  await ask(bo, about("abort", bo));
  for (const player of [bo, ada]) await ask(player, about("rematch", player));
  await seated(ada, bo);
  await expect.poll(() => error.count()).toBe(0);
});

test("the news of a suspension outlasts a move, and stands beside a warning", async () => {
  const server = await startServer();
  const ada = await server.player("Ada");
  server.operate("suspend", "Ada");
  await shows(ada, "This account is suspended.");
  await ada.sow("s3");
  await ada.page.evaluate(() => {
    window.bridge.send = () => Promise.reject({ code: "illegalMove" });
  });
  await ada.pit("s1").click();
  await shows(ada, "That move cannot be played.");
  expect(await ada.page.locator(".banner").allInnerTexts()).toEqual([
    "That move cannot be played.",
    "This account is suspended.",
  ]);
});

test("a banner about a lost connection says when it is back", async () => {
  const server = await startServer();
  const { env, loseReply } = await server.relay();
  const [ada, bo] = [await server.player("Ada", { env }), await server.unseenPlayer("Boris")];
  await startGame(ada, bo);
  await ada.button("React").click();
  await ask(ada, { kind: "leaderboard" });
  loseReply();
  await ada.button("Wow!").click();
  await shows(ada, "The connection was lost, and is back.");
  expect(ada.view.online.connection).toBe("online");
  expect(await ada.page.locator(".banner:not(.news)").count()).toBe(0);
});
