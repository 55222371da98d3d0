import { expect, test } from "vitest";
import { PHONE } from "./support/app";
import {
  giveAge,
  PASSWORD,
  playOut,
  seated,
  sheet,
  shows,
  startGame,
  startServer,
  submit,
} from "./support/online";

const choose = (app, name) => sheet(app).getByRole("radio", { name, exact: true }).check();
const clock = (app, side) => app.page.locator(`.clock-${side} [role=timer]`).textContent();

async function signUp(app, name) {
  await app.menu("Online");
  await app.button("Create account").click();
  await giveAge(app, 30);
  await submit(app, { "Player name": name, "New password": PASSWORD });
  await app.button("I have saved it").click();
  await shows(app, "200 Dolla");
}

test("two people sign up, become friends and play for a stake", async () => {
  const server = await startServer();
  const [ada, bo] = [await server.guest(), await server.guest({ size: PHONE })];
  await signUp(ada, "Ada");
  await signUp(bo, "Boris");

  await ada.button(/^Friends/).click();
  await submit(ada, { "Add a friend": "boris" });
  await bo.button(/^Friends A new request/).click();
  await bo.button("Accept").click();
  await ada.button("Challenge").click();
  await choose(ada, "Sprint");
  await choose(ada, "15 min + 10 s");
  await choose(ada, "50");
  const terms = "You each stake 50 Dolla and the winner takes 100.";
  await shows(ada, terms);
  await ada.button("Send").click();
  await shows(bo, terms);
  await shows(bo, "Sprint · 15 min + 10 s");
  expect(bo.view.online.account.dolla).toBe(200);
  await bo.button("Stake 50 Dolla").click();

  const players = await seated(ada, bo);
  await shows(ada, "Pot 100");
  expect(await ada.page.getByRole("button", { name: /Undo|Hint|Review/ }).count()).toBe(0);
  await playOut(...players);
  const [winner, loser] = ada.view.table.ending.winner === "s" ? [ada, bo] : [bo, ada];
  await shows(winner, "+60 Dolla");
  await shows(winner, "First win");
  await shows(winner, "Promoted to Coral!");
  expect(loser.view.table.detail.promoted).toBeNull();
  await shows(loser, "-50 Dolla");

  await loser.button("Rematch").first().click();
  await loser.button("Stake 50 Dolla").click();
  await shows(winner, "wants a rematch");
  await winner.button("Accept rematch").last().click();
  await winner.button("Stake 50 Dolla").click();
  expect((await seated(ada, bo))[0] === players[1]).toBe(true);
  await loser.button("Abort").click();
  await shows(winner, "Called off");
  await winner.button("Lobby").click();
  await shows(winner, "260 Dolla");
  await winner.button(/^Ranking/).click();
  await expect
    .poll(() => sheet(winner).locator("li").first().getAttribute("aria-current"))
    .toBe("true");
  expect(server.operate("audit").faults).toEqual([]);
});

test("a game survives a restarted app and a killed server, and both sides are told", async () => {
  const server = await startServer();
  const [first, second] = await startGame(await server.player("Ada"), await server.player("Boris"));
  await first.sow("s3");
  await expect.poll(() => second.counts()).toBe("4,4,4,4,4,4/4,4,0,5,5,5 0 1");
  const before = await clock(second, "n");
  await expect.poll(() => clock(second, "n")).not.toBe(before);
  expect(await clock(second, "s")).toBe("15:00");

  await first.bridge.kill();
  await shows(second, "is disconnected");
  await first.restart();
  expect(await first.counts()).toBe("4,4,0,5,5,5/4,4,4,4,4,4 1 0");
  await second.page.locator('.online-rival[data-presence="here"]').waitFor();

  await server.kill();
  await shows(first, "Reconnecting");
  expect(await first.page.locator(".clock.runs").count()).toBe(0);
  await first.pit("s1").click();
  await expect.poll(() => first.counts()).toBe("0,5,1,6,6,5/4,4,4,4,4,4 1 0");
  await server.start();
  await second.settled();
  expect(await second.counts()).toBe("4,4,4,4,4,4/0,5,1,6,6,5 0 1");

  await second.button("React").click();
  await second.button("Good game!").click();
  await shows(first, "Good game!");
  await second.button("Resign").click();
  await second.button("Resign").click();
  await shows(first, "You win!");
  await shows(second, "You resigned.");
});

test("a quick match offers a boss when nobody is there, and seats a child with an adult", async () => {
  const server = await startServer();
  const [ada, child] = [await server.player("Ada"), await server.player(null, { age: 9 })];
  const search = async (app) => {
    await app.menu("Online");
    await app.button("Quick match").click();
    await app.button(/^Heavy/).click();
  };
  await search(ada);
  await ada.button("Play a boss").click();
  await shows(ada, "Pip");
  await expect.poll(() => ada.view.online.search).toBe(null);
  await ada.page.keyboard.press("Escape");

  await search(ada);
  await search(child);
  await seated(ada, child);
  expect(await child.button("React").count()).toBe(0);

  await ada.button(/^Profile of/).click();
  await ada.button("Report").click();
  await ada.button("Letting the clock run").click();
  await shows(ada, "Your report was sent.");
  expect(JSON.stringify(server.operate("reports"))).toContain("stalling");
  await ada.button("Block").click();
  await ada.button("Block").click();
  await ada.button("Unblock").waitFor();

  await child.menu("Classic");
  await shows(child, "Your online game is still running.");
  await child.button("See it").click();
  await seated(child);
});
