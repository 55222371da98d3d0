import { expect, test } from "vitest";
import { setTextSize, texts } from "./support/audit";
import {
  ask,
  befriend,
  challenge,
  finishGame,
  idOf,
  seated,
  shows,
  startGame,
  startServer,
} from "./support/online";

const RIVAL = "W".repeat(20);
const CONDITIONS = [
  [320, 568, 100],
  [844, 390, 100],
  [320, 568, 200],
];

/** The buttons of the topmost layer that no scrolling brings whole under a finger. */
function outOfReach(page) {
  return page.evaluate(() => {
    const top = [...document.querySelectorAll("body, dialog[open]")].at(-1);
    const faults = [...top.querySelectorAll(".button, .player, .tile")].filter((button) => {
      if (!button.getClientRects().length) return false;
      button.scrollIntoView({ block: "center" });
      const { left, right, top, bottom } = button.getBoundingClientRect();
      const there = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      return left < -1 || right > innerWidth + 1 || !button.contains(there);
    });
    for (const part of top.querySelectorAll(".sheet-body, .result")) part.scrollTop = 0;
    return faults.map((button) => `out of reach: ${button.textContent || button.ariaLabel}`);
  });
}

/** `inspect` adds to `faults` what is cut or out of reach on the present screen, in each condition. */
function inspector(app) {
  const faults = [];
  const inspect = async (screen) => {
    for (const [width, height, percent] of CONDITIONS) {
      await app.page.setViewportSize({ width, height });
      await setTextSize(app.page, percent);
      await app.page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
      await expect.poll(() => app.page.locator("[data-held-off]").count()).toBe(0);
      const name = `${screen}-${width}-${percent}`;
      await app.screenshot(`fit-${name}`);
      // Round the board the name alone may end in an ellipsis, since the profile has all of it.
      const mayShorten = (await app.page.locator("dialog").count()) === 0;
      const cut = (await texts(app.page))
        .filter(({ cut, text }) => cut && !(mayShorten && text === RIVAL))
        .map(({ text }) => text);
      faults.push(...[...cut, ...(await outOfReach(app.page))].map((one) => `${name}: ${one}`));
    }
    await setTextSize(app.page, 100);
  };
  return { faults, inspect };
}

test("the widest names fit on a small phone, sideways and with large text", async () => {
  const server = await startServer();
  const app = await server.player("M".repeat(20), { context: { reducedMotion: "reduce" } });
  const rival = await server.unseenPlayer(RIVAL);
  const { faults, inspect } = inspector(app);
  const close = () => app.page.keyboard.press("Escape");

  await befriend(app, rival);
  await challenge(rival, app, { stake: 100 });
  await shows(app, "challenges you");
  await inspect("banner");
  await app.menu("Online");
  await inspect("lobby");
  await app.button(/^Friends/).click();
  await inspect("friends");
  await app.button("Challenge").click();
  await inspect("challenge");
  await close();
  await app.button("Stake 100 Dolla").click();

  const players = await seated(app, rival);
  await inspect("game");
  await finishGame(players, app);
  await ask(rival, { kind: "rematch", game: rival.view.online.game.game.id });
  await app.button("Decline").waitFor();
  await inspect("result");
  await app.button(/^Profile of/).click();
  await shows(app, "Achievements");
  await inspect("profile");
  await app.button("Block").click();
  await inspect("question");
  expect(faults).toEqual([]);
});

test("so do the screens of a ranked game of Toguz", async () => {
  const server = await startServer();
  const app = await server.player("Ada", { context: { reducedMotion: "reduce" } });
  const rival = await server.unseenPlayer(RIVAL);
  const { faults, inspect } = inspector(app);
  await app.menu("Online");
  await app.button("Quick match").click();
  await app.page.getByRole("radio", { name: "Toguz Kumalak" }).check();
  await inspect("toguz-quick-match");
  await app.button("Find a rival").click();
  await ask(rival, { kind: "searchFor", rules: "toguz" });
  await finishGame(await seated(app, rival), rival);
  await shows(app, "Toguz Kumalak · Coral 1600?");
  await inspect("toguz-result");
  await app.menu("Online");
  await inspect("toguz-lobby");
  await app.button(/^Ada/).click();
  await shows(app, "Achievements");
  await inspect("toguz-profile");
  expect(faults).toEqual([]);
});

test("sideways with large text, the rival, the board and every button are in sight", async () => {
  const server = await startServer();
  const size = { width: 844, height: 390 };
  const app = await server.player("Ada", { size, context: { reducedMotion: "reduce" } });
  const rival = await server.unseenPlayer(RIVAL);
  await finishGame(await startGame(app, rival), rival);
  await ask(rival, { kind: "rematch", game: rival.view.online.game.game.id });
  await app.button("Decline").waitFor();
  const boxes = (parts) =>
    app.page
      .locator(parts)
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  for (const percent of [150, 175, 200]) {
    await setTextSize(app.page, percent);
    await app.screenshot(`fit-sideways-${percent}`);
    const parts = await boxes(".rival-portrait, .play-board, .result .button, .play-tools .button");
    expect(parts).toHaveLength(7);
    for (const { width, right, bottom } of parts) {
      expect(width).toBeGreaterThan(40);
      expect(right).toBeLessThanOrEqual(size.width);
      expect(bottom).toBeLessThanOrEqual(size.height);
    }
  }
  await app.button("React").click();
  await app.screenshot("fit-sideways-reactions");
  for (const { right, bottom } of await boxes(".reactions .button")) {
    expect(right).toBeLessThanOrEqual(size.width);
    expect(bottom).toBeLessThanOrEqual(size.height);
  }
});

test("no name of a tile in the lobby breaks on the narrowest phone", async () => {
  const app = await (await startServer()).player("Ada", { size: { width: 320, height: 568 } });
  await app.menu("Online");
  await app.button(/^Ranking/).scrollIntoViewIfNeeded();
  await app.screenshot("fit-tiles");
  const lines = await app.page.locator(".lobby-tiles b").evaluateAll((names) =>
    names.map((name) => {
      const range = document.createRange();
      range.selectNodeContents(name);
      return range.getClientRects().length;
    }),
  );
  expect(lines).toEqual([1, 1, 1, 1]);
});

test("after a game on the narrowest phone, reactions fit and a blocked rival gets no rematch", async () => {
  const server = await startServer();
  const app = await server.player("Ada", { size: { width: 320, height: 568 } });
  const rival = await server.unseenPlayer("Bruna");
  await finishGame(await startGame(app, rival), rival);
  await app.button("React").click();
  await app.button("Wow!").waitFor();
  await app.screenshot("fit-reactions");
  for (const button of await app.page.locator(".reactions .button").all()) {
    const { x, width } = await button.boundingBox();
    expect([x >= 0, x + width <= 320]).toEqual([true, true]);
  }
  const offered = app.page.getByRole("button", { name: "Rematch", disabled: false });
  expect(await offered.count()).toBe(1);
  await ask(app, { kind: "block", player: idOf(rival) });
  await expect.poll(() => offered.count()).toBe(0);
});
