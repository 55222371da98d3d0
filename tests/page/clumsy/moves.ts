/** All that a clumsy player does. Each returns a few words for the log. */

import { setTimeout as sleep } from "node:timers/promises";
import { vi } from "vitest";
import { setHidden } from "../support/shell";
import { APART_MILLIS, doubleTapAt, tapAt, touch } from "../support/thumb";

/** A point on a control, or a little off it. `wanted` narrows the choice where it can. */
async function aim({ page, dice, avoids }, wanted = () => true) {
  const all = (await page.evaluate(() => window.probe.targets())).filter(
    ({ name }) => !avoids?.test(name),
  );
  const choice = all.filter(wanted);
  const target = dice.pick(choice.length > 0 ? choice : all);
  if (!target) return { x: 1, y: 1, name: "nothing" };
  const { left, right, top, bottom, name } = target;
  return { x: dice.between(left + 4, right - 4), y: dice.between(top + 4, bottom - 4), name };
}

const TILES = [
  "Classic",
  "Rivals",
  "Oware",
  "Play a friend",
  "Boss",
  "Online",
  "Puzzles",
  "Two players",
];

const isOpenPit = ({ name, enabled }) => enabled && name.startsWith("pit");
const isButton = ({ name }) => !name.startsWith("pit");

async function tap(player, wanted) {
  const { name, x, y } = await aim(player, wanted);
  await tapAt(player.page, { x, y });
  return name;
}

async function doubleTap(player, wanted) {
  const { name, x, y } = await aim(player, wanted);
  const gap = Math.round(player.dice.between(60, 280));
  await doubleTapAt(player.page, { x, y }, gap);
  return `${name}, ${gap} ms apart`;
}

async function kill(player) {
  player.isDead = true;
  await player.app.restart(() => (player.isDead = false));
}

export const MOVES = {
  sow: (player) => tap(player, isOpenPit),
  press: (player) => tap(player, isButton),
  doubleSow: (player) => doubleTap(player, isOpenPit),
  doublePress: (player) => doubleTap(player, isButton),

  /** On a sheet's backdrop, as often as there is one. */
  async tapAnywhere({ page, dice, size }) {
    const point = { x: dice.between(1, size.width - 1), y: dice.between(1, size.height - 1) };
    await tapAt(page, point);
    return `${Math.round(point.x)}, ${Math.round(point.y)}`;
  },

  async hold(player) {
    const { name, x, y } = await aim(player, isOpenPit);
    await touch(player.page, "touchStart", { x, y });
    await sleep(APART_MILLIS);
    await touch(player.page, "touchEnd");
    return name;
  },

  scroll: ({ page, dice }) => page.evaluate((share) => window.probe.scroll(share), dice.share()),

  /** From the board, Back leaves the app. */
  async back(player) {
    await player.shell.tell("plugin:app|register_listener", { canGoBack: false });
    if ((await player.shell.asked("quit")).length > 0) await kill(player);
  },

  async rotate(player) {
    player.size = { width: player.size.height, height: player.size.width };
    await player.page.setViewportSize(player.size);
    return `${player.size.width}×${player.size.height}`;
  },

  async background({ page, dice }) {
    await setHidden(page, true);
    await sleep(dice.between(0, 300));
    await setHidden(page, false);
  },

  kill,

  async killInBackground(player) {
    await setHidden(player.page, true);
    await kill(player);
  },

  /** By way of Home, as fast as it opens. */
  async switchMode(player) {
    const { page, dice } = player;
    const count = (selector) => page.locator(selector).count();
    // A sheet may still be loading, or a game starting, which closes Home again.
    await vi.waitUntil(
      async () => {
        if ((await count("dialog[open]")) === 1 && (await count(".home-dock")) === 1) {
          return (await count(".home")) === 1;
        }
        await page.keyboard.press((await count("dialog[open]")) > 0 ? "Escape" : "m");
      },
      { timeout: 60_000 },
    );
    const tile = dice.pick(TILES);
    return tap(player, ({ name }) => name.startsWith(tile));
  },

  /** One of the five games, which lie too far down Home for chance to find them often. */
  async switchGame({ app, page, dice }) {
    // Home would close as the game opened, and so leave an ending that waits there in sight.
    await vi.waitUntil(
      async () =>
        (await page.locator("dialog[open]").count()) === 0 || page.keyboard.press("Escape"),
      { timeout: 60_000 },
    );
    const game = dice.pick(["oware", "toguz", "mangala", "avalanche", "congkak"]);
    const choice = game === "avalanche" ? { game, deal: true } : { game };
    const command = app.view.games.some(({ mode }) => mode === game)
      ? { type: "openMode", mode: game }
      : { type: "playGame", choice, matchOfFive: game === "mangala" };
    await app.bridge.request({ ...command, shown: 0 });
    return game;
  },

  /** Brings a game to its last moves, which a thumb alone would seldom reach. */
  async skipAhead({ app, dice }) {
    const { speed } = app.view.settings;
    const setSpeed = (speed) =>
      app.bridge.request({ type: "changeSettings", changes: { speed }, shown: 0 });
    await setSpeed("instant");
    for (let waits = 0; waits < 40; ) {
      const { revision, view } = app.bridge.latest;
      const { awaitsPerson, board, mode } = view.table;
      const isGame = !["tutorial", "review", "puzzle"].includes(mode);
      if (!isGame || !board.turn || board.moves.some(({ ends }) => ends)) break;
      if (awaitsPerson)
        await app.bridge.request({
          type: "sow",
          pit: dice.pick(board.moves).pit,
          revision,
          shown: 0,
        });
      else await sleep(10).then(() => waits++);
    }
    await setSpeed(speed);
  },

  /** However it was left, the board must come to wait for the player or to show an ending. */
  wait: ({ page }) => page.waitForFunction(() => window.probe.isAtRest()).then(() => ""),

  async beChallenged({ rival, dice }) {
    const offer = dice.pick(Object.keys(rival));
    await rival[offer]();
    return offer;
  },

  async hearFromFriend({ friend, dice }) {
    const news = dice.weighted({ sitDown: 5, askToTakeBack: 2, askForRematch: 2, resign: 1 });
    await friend[news]();
    return news;
  },

  hearByMessage: ({ correspondent }) => correspondent.write(),
};
