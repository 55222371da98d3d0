// The app crate without a window, on an empty history and on a long one, turn about.

import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Bridge } from "../page/support/bridge";
import { median, report } from "./support";

const [VOLUMES, GAMES_A_VOLUME] = [100, 100];
const ROUNDS = 41;

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "mancala-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

const layout = { game: "classic", seeds: 4, emptyCaptures: false };
const newGame = { type: "playTwoPlayers", layout, names: { s: "Ada", n: "Bo" } };
const list = (filter) => ({ type: "history", request: { kind: "list", filter, from: null } });

function sow(bridge) {
  const { revision, view } = bridge.latest;
  const { moves } = view.table.board;
  return bridge.request({ type: "sow", revision, pit: moves[revision % moves.length].pit });
}

async function playGame(folder) {
  const bridge = new Bridge(folder, null);
  await bridge.request();
  await bridge.request(newGame);
  while (bridge.latest.view.table.board.turn) await sow(bridge);
  await bridge.kill();
}

/** Plays one game, copies it 10,000 times, and plays another so that the save has caught up. */
async function longHistory() {
  const [sample, folder] = [newFolder(), newFolder()];
  await playGame(sample);
  const game = JSON.parse(readFileSync(join(sample, "history/000000.jsonl"), "utf8"));
  mkdirSync(join(folder, "history"));
  for (let volume = 0; volume < VOLUMES; volume++) {
    const line = (_, index) => `${JSON.stringify({ ...game, id: `${volume}-${index}` })}\n\n`;
    const name = `history/${`${volume}`.padStart(6, "0")}.jsonl`;
    writeFileSync(join(folder, name), Array.from({ length: GAMES_A_VOLUME }, line).join(""));
  }
  await playGame(folder);
  return folder;
}

test("history", async () => {
  const folders = [newFolder(), await longHistory()];
  const [none, long] = folders.map(() => ({ launch: [], move: [], list: [], search: [] }));
  for (let round = 0; round < 2 * ROUNDS; round++) {
    const times = round % 2 ? long : none;
    const started = performance.now();
    const bridge = new Bridge(folders[round % 2], null);
    await bridge.request();
    times.launch.push(performance.now() - started);
    await bridge.request(newGame);
    times.move.push(await timed(() => sow(bridge)));
    times.list.push(
      await timed(async () => {
        const { reply } = await bridge.request(list({}));
        expect(reply.page.games.length).toBe(round % 2 ? 40 : 0);
      }),
    );
    if (round < 10) times.search.push(await timed(() => bridge.request(list({ mode: "online" }))));
    await bridge.kill();
  }
  const millis = (times) => `${median(times).toFixed(1)} ms`;
  for (const [name, what] of Object.entries({ launch: "Opening the app", move: "Saving a move" })) {
    const ratio = median(long[name]) / median(none[name]);
    const figure = `${ratio.toFixed(2)}× (${millis(long[name])} against ${millis(none[name])})`;
    report(`${what}, 10,000 games over none`, figure, "at most 1.1×", ratio <= 1.1);
  }
  report(
    "The list's first page, of 10,000",
    millis(long.list),
    "under 100 ms",
    median(long.list) < 100,
  );
  report("A filter that none of 10,000 pass", millis(long.search));
});
