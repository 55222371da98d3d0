import { expect, test } from "vitest";
import { PHONE } from "./support/app";
import { aliasOf, CLASSIC, detailOf, join, says, seat, sow, tell } from "./support/friend";
import { playOut, sheet, shows, startServer } from "./support/online";
import { liftThumb, middleOf, touch } from "./support/thumb";

const START = "3,3,3,3/3,3,3,3 0 0";
const card = (app) => app.page.locator(".result");
const again = (app) => app.page.locator('[data-action="again"]');

/** Ada has a page and the first move. Bo has one only if `bo` gives its options. */
async function twoFriends({ ada: options, bo: own, game } = {}) {
  const server = await startServer();
  const ada = await server.guest(options);
  const bo = await (own ? server.guest(own) : server.unseenGuest());
  await seat(ada, bo, game);
  return { server, ada, bo };
}

test("two friends play a whole game, keep the score, and swap the first move in a rematch", async () => {
  const { ada, bo } = await twoFriends({ ada: { size: PHONE }, bo: { size: PHONE } });
  await playOut(ada, bo);
  const [winner, loser] = ada.view.table.ending.winner === "s" ? [ada, bo] : [bo, ada];
  await card(winner).getByText("You lead, 1 to 0.").waitFor();
  await card(loser)
    .getByText(`${aliasOf(winner, "s")} leads, 1 to 0.`)
    .waitFor();

  await again(ada).click();
  await card(bo).getByRole("button", { name: "Decline" }).click();
  await says(ada, "declined the rematch.");
  await again(ada).click();
  await says(bo, "wants a rematch.");
  await again(bo).click();
  await bo.page.locator('[data-phase="ready"]').waitFor();
  await expect.poll(() => ada.counts()).toBe(START);
  await winner.page.locator(".friend-near").getByText("1 win").waitFor();
});

test("a game of Toguz is chosen in the sheet, and both friends sow their ninth pit", async () => {
  const server = await startServer();
  const [ada, bo] = [await server.guest({ size: PHONE }), await server.unseenGuest()];
  await ada.menu("Play a friend");
  await ada.button(/Change game or rules/).click();
  await sheet(ada).getByRole("radio", { name: "Toguz Kumalak" }).check();
  await sheet(ada).getByRole("button", { name: "Invite a friend" }).click();
  await expect.poll(() => detailOf(ada).stage).toBe("open");
  await join(bo, detailOf(ada).invitation);
  await ada.page.locator("dialog").first().waitFor({ state: "detached" });
  await ada.pit("s9").click();
  await sow(bo, 9);
  await expect.poll(() => ada.view.table.lastRun).toEqual(["n9"]);
  await expect.poll(() => ada.pit("n9").getAttribute("data-count")).toBe("1");
  await ada.screenshot("friend-toguz");
});

test("a move is taken back only when the friend allows it", async () => {
  const { ada, bo } = await twoFriends({ bo: {} });
  await says(bo, `Your friend plays as ${aliasOf(ada, "s")}, and moves first.`);
  await ada.pit("s1").click();
  await says(bo, "Choose one of your gold pits");
  await ada.button("Take back").click();
  await says(bo, `${aliasOf(ada, "s")} asks to take a move back.`);
  await bo.button("Decline").click();
  await says(ada, "said no, so your move stands.");

  await bo.pit("s1").click();
  await ada.settled();
  const before = "0,4,4,4/3,3,3,3 0 0";
  await bo.page.keyboard.press("u");
  await ada.button("Allow").click();
  await expect.poll(() => ada.counts()).toBe(before);
  await bo.page.locator('[data-phase="ready"]').waitFor();
});

test("a request that arrives under a finger is not answered by it", async () => {
  const { ada, bo } = await twoFriends({ ada: { size: PHONE, touch: true } });
  await sow(ada, 1);
  await sow(bo, 1);
  const point = await middleOf(ada.button("This game"));
  await liftThumb(ada.page);
  await touch(ada.page, "touchStart", point);
  await tell(bo, { kind: "takeBack", step: "ask" });
  await ada.button("Allow").waitFor();
  expect(await ada.page.locator(".play-tools").boundingBox()).toSatisfy(
    ({ y, height }) => point.y > y && point.y < y + height,
  );
  await touch(ada.page, "touchEnd");
  await ada.button("Decline").tap();
  await expect.poll(() => detailOf(bo).declined).toBe("takeBack");
});

test("resigning and leaving ask first, and the question goes if the game ends first", async () => {
  const { ada, bo } = await twoFriends();
  for (const name of ["This game", "Resign"]) await ada.button(name).click();
  await shows(ada, "Nobody has moved, so nobody wins.");
  await sow(ada, 1);
  await ada.page.locator(".question").waitFor({ state: "detached" });
  await shows(ada, /If nobody plays, it lapses on \w+ \w+\./);
  await ada.button("Resign").click();
  await shows(ada, "It counts as a win for your friend.");
  await tell(bo, { kind: "resign" });
  await ada.page.locator(".question").waitFor({ state: "detached" });
  await ada.button("Close").click();
  await card(ada).getByText("You lead, 1 to 0.").waitFor();
  await says(ada, `${aliasOf(bo, "s")} resigned.`);

  await tell(bo, { kind: "rematch", step: "ask" });
  await says(ada, "wants a rematch.");
  await again(ada).click();
  await sow(bo, 1);
  await ada.settled();
  for (const name of ["This game", "Resign", "Resign"]) await ada.button(name).click();
  await card(ada).getByText("The score is level, 1 to 1.").waitFor();

  await tell(bo, { kind: "leave", id: detailOf(bo).id });
  await card(ada).getByText("has left, so there is no rematch.").waitFor();
  for (const name of ["Leave", "Leave"]) await ada.button(name).click();
  await expect.poll(() => ada.view.friend.games).toEqual([]);
});

test("the menu counts the games that wait off the board, and the list leads to each", async () => {
  const { server, ada, bo } = await twoFriends({ game: CLASSIC });
  await sow(ada, 1);
  await seat(ada, await server.unseenGuest());
  const badge = ada.page.locator(".play-menu .waiting-badge");
  expect(await badge.count()).toBe(0);
  await ada.menu("Classic");
  await expect.poll(() => badge.textContent()).toBe("1");
  await sow(bo, 1);
  await ada.page.locator(".play-menu").getByText("2 games are waiting for you").waitFor();

  await ada.restart();
  await ada.menu("Play a friend ?2 games are waiting");
  await ada.button(/Your turn ?Classic · 4 seeds/).click();
  await ada.page.locator('[data-mode="friend"] [data-phase="ready"]').waitFor();
  expect(await ada.counts()).toBe("0,5,5,5,5,4/0,5,5,5,5,4 0 0");
  expect(await badge.textContent()).toBe("1");
});

test("a friend who is away and a lost connection are both shown, and a move is kept", async () => {
  const { server, ada, bo } = await twoFriends();
  await bo.bridge.kill();
  await ada.page.locator('.friend-far[data-presence="away"]').getByText("Away").waitFor();
  await server.kill();
  await says(ada, "Reconnecting… Your moves are kept.");
  await ada.pit("s1").click();
  await server.start();
  await says(ada, "is away, and can move later.");
  await expect.poll(() => detailOf(ada).unconfirmed).toBe(false);
});

test("only two accounts see each other's names, and can go on to a game with a clock", async () => {
  const server = await startServer();
  const ada = await server.player("Ada");
  await seat(ada, await server.unseenGuest());
  await ada.button("This game").click();
  await ada.button("Leave").waitFor();
  expect(await ada.button(/^Play with a clock/).count()).toBe(0);
  await ada.button("Close").click();

  const boris = await server.unseenPlayer("Boris");
  await seat(ada, boris);
  await ada.page.locator(".friend-far").getByText("Boris").waitFor();
  await ada.button("This game").click();
  await ada.button("Play with a clock or for rating").click();
  await sheet(ada).locator(".sheet-foot .primary").click();
  await expect.poll(() => boris.view.online.friends.challenges).toHaveLength(1);
});
