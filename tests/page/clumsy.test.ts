// CLUMSY_STEPS sets the length of the random run, and CLUMSY_SEED its first seed.

import { expect, test } from "vitest";
import { clumsyPlayer } from "./clumsy/player";
import { gameAt } from "./support/family";
import { invite } from "./support/friend";
import { ask } from "./support/online";

const STEPS = Number(process.env.CLUMSY_STEPS ?? 200);
const FIRST_SEED = Number(process.env.CLUMSY_SEED ?? 1);
const STEPS_A_SEED = 200;
const LONG = { timeout: 600_000 };

const MISHAPS = { rotate: 5, background: 2, kill: 1, killInBackground: 0.5, hold: 1 };
const ANYTHING = {
  ...MISHAPS,
  sow: 20,
  doubleSow: 6,
  press: 24,
  doublePress: 12,
  tapAnywhere: 8,
  scroll: 3,
  back: 2,
  switchMode: 4,
  switchGame: 2,
  skipAhead: 5,
  wait: 3,
  beChallenged: 1,
  hearFromFriend: 4,
  hearByMessage: 2,
};

const seeds = Array.from({ length: Math.ceil(STEPS / STEPS_A_SEED) }, (_, at) => FIRST_SEED + at);

test.for(seeds)("nothing breaks under a clumsy thumb, with seed %i", LONG, async (seed) => {
  const player = await clumsyPlayer(seed);
  for (let step = 0; step < STEPS_A_SEED; step++) await player.step(ANYTHING);
  console.log(`Seed ${seed}: ${STEPS_A_SEED} steps, ${player.ledger.endings} endings shown`);
});

const sprint = { game: "rivals", board: "sprint" };
const STARTS = {
  classic: ({ app }) => app.send({ type: "playPepper", board: null }),
  rivals: ({ app }) => app.send({ type: "playPepper", board: "sprint" }),
  boss: ({ app }) => app.send({ type: "playBoss", boss: "pip" }),
  twoPlayers: ({ app }) =>
    app.send({ type: "playTwoPlayers", layout: sprint, names: { s: "Ada", n: "Bo" } }),
  async online({ app, rival }) {
    await rival.search();
    await ask(app, { kind: "search", board: "sprint" });
  },
  async friend({ app, friend }) {
    await invite(app, sprint);
    await friend.sitDown();
  },
  byMessage: ({ correspondent }) => correspondent.start(),
  tutorial: ({ app }) => app.send({ type: "startTutorial" }),
  puzzle: ({ app }) =>
    app.send({
      type: "puzzle",
      request: { kind: "start", selection: { grade: "starter", theme: null } },
    }),
};

const isFinished = ({ ending, detail }) =>
  detail.kind === "puzzle" ? detail.status.kind === "solved" : ending !== null;

test.for(Object.keys(STARTS))("a clumsy thumb plays a whole game: %s", LONG, async (mode) => {
  const player = await clumsyPlayer(FIRST_SEED + mode.length, { speed: "instant", seeds: 3 });
  await STARTS[mode](player);
  await playsToTheEnd(player, mode);
});

/** The narrowest pits, and relays. Each game has only a few moves left, whatever is played. */
const LATE = {
  toguz: "0,0,0,0,0,0,0,1,2/x,0,0,0,0,0,0,1,2 80 76 s",
  congkak: "0,0,0,0,1,1,1/0,0,0,0,0,1,2 47 45 s",
};

test.for(Object.keys(LATE))("a clumsy thumb finishes a game: %s", LONG, async (game) => {
  const save = gameAt(game, LATE[game]);
  await playsToTheEnd(await clumsyPlayer(FIRST_SEED + game.length, { speed: "fast" }, save), game);
});

async function playsToTheEnd(player, mode) {
  const { app, page } = player;
  await page.locator(`[data-mode="${mode}"]`).waitFor();
  // It aims only at what leads on, so any other change of game is one that was not meant.
  player.avoids = /^(?!pit |Next$|Try again$)/;
  const asked = [];
  const heard = app.onCommand;
  app.onCommand = (command) => asked.push(command.type) + heard(command);
  const hearByMessage = mode === "byMessage" ? 20 : 0;
  const weights = { ...MISHAPS, sow: 20, doubleSow: 20, hearByMessage };
  while (!isFinished(app.view.table)) await player.step(weights);

  await page.locator(`[data-mode="${mode}"] .result`).waitFor();
  await expect.poll(() => player.faults()).toEqual([]);
  const expected = ["sow", "seen", "pause", "resume", "online", "continueTutorial"];
  if (mode === "puzzle") expected.push("undo");
  expect(asked.filter((type) => !expected.includes(type))).toEqual([]);
}

test("the clumsy player notices a covered button, a wrong count and an unseen result", async () => {
  const player = await clumsyPlayer(FIRST_SEED);
  await player.page.evaluate(() => {
    document.querySelector('[data-pit="s1"]').dataset.count = "5";
    document.querySelector(".play-board").style.translate = "0 -4rem";
  });
  player.app.view.statistics.push({ won: 0, tied: 0, lost: 1 });
  const faults = (await player.faults()).join("\n");
  for (const fault of ['"Home" is covered', "s1 shows 5 and holds 4", "a game is lost, unseen"]) {
    expect(faults).toContain(fault);
  }
});
