// The browser version, in Chromium as a phone.

import { execFileSync } from "node:child_process";
import { setTimeout as delay } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { jobWorkers, overhearWorkers, proveInWorker } from "../web/support/job-workers";
import { allowServiceWorkers, newPhone, newTab, visit } from "../web/support/phone";
import { serveSite } from "../web/support/site";
import { fetchedForFirstMove, total } from "../web/support/weight";
import { atLevel, FOURS, NINES, play } from "./games";
import { median, released, report } from "./support";
import { megabytesOf, processOf, secondsOffMainThread, slowLink } from "./web-support";

const ROUNDS = 5;
const SLOWDOWN = 4;
const SCREEN = { deviceScaleFactor: 2 };
const PATIENCE = { timeout: 120_000 };

allowServiceWorkers();

const kilobytes = (files) => `${(total(files) / 1e3).toFixed(0)} KB`;

test("bytes", async () => {
  const { before, forReply } = await fetchedForFirstMove();
  const met = total(before) <= 600_000;
  report("Fetched before the first move, gzipped", kilobytes(before), "at most 600 KB", met);
  report(
    "  of which the app's module",
    kilobytes(before.filter(({ name }) => name.endsWith(".xz"))),
  );
  report("Fetched for Pepper's first reply", kilobytes(forReply));
});

test("time to playable", async () => {
  const site = await serveSite({ alter: slowLink(4e6, 50) });
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const tab = await newTab(await newPhone({ context: SCREEN }));
    await tab.page.addInitScript(() => {
      window.readyAt = new Promise((resolve) => {
        const look = () =>
          document.querySelector('[data-phase="ready"]')
            ? setTimeout(() => resolve(performance.now()))
            : requestAnimationFrame(look);
        look();
      });
    });
    const device = await tab.phone.newCDPSession(tab.page);
    await device.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await tab.page.goto(site.address, { waitUntil: "commit" });
    const seen = (await tab.page.evaluate(() => window.readyAt)) / 1000;
    // The throttle slows only the main thread, so the others are charged what it would have added.
    const charged = seen + (SLOWDOWN - 1) * secondsOffMainThread(await processOf(tab));
    rounds.push({ seen, charged });
    await tab.phone.close();
  }
  const [seen, charged] = ["seen", "charged"].map((key) => median(rounds.map((it) => it[key])));
  const figure = `${charged.toFixed(2)} s (${seen.toFixed(2)} s on the clock)`;
  report("Playable at 4 Mbit/s, slowed 4×", figure, "at most 3 s", charged <= 3);
});

test("solver", async () => {
  const tab = await visit({ context: { serviceWorkers: "block" } });
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const native = JSON.parse(execFileSync(released("mancala-cli"), ["bench", "--json"]));
    const web = await proveInWorker(tab.page, tab.site, native.positions, 64);
    expect(web.nodes).toEqual(native.positions.map(({ nodes }) => nodes));
    rounds.push(web.seconds / native.seconds);
  }
  const [ratio, least, most] = [median(rounds), Math.min(...rounds), Math.max(...rounds)];
  const figure = `${ratio.toFixed(2)}× (${least.toFixed(2)} to ${most.toFixed(2)})`;
  report("The solver's time over its native time", figure, "at most 2.5×", ratio <= 2.5);
});

test.for([
  { rules: "mangala", rows: FOURS, south: "gentle" },
  { rules: "oware", rows: FOURS, south: "steady" },
  { rules: "toguz", rows: NINES, south: "steady" },
])("review of $rules", async ({ rules, rows, south }) => {
  const tab = await visit({ context: SCREEN });
  const seconds = [];
  for await (const { record } of play(rules, rows, atLevel(south))) {
    const began = performance.now();
    const request = { kind: "record", bytes: [...Buffer.from(record)] };
    await tab.send({ type: "review", request });
    await expect.poll(() => tab.view.table.detail.done, PATIENCE).toBe(true);
    await tab.send({ type: "review", request: { kind: "leave" } });
    if (seconds.push((performance.now() - began) / 1000) === ROUNDS) break;
  }
  const time = `${median(seconds).toFixed(1)} s (slowest ${Math.max(...seconds).toFixed(1)} s)`;
  report(`Review of ${rules}, median`, time, "at most 10 s", median(seconds) <= 10);
});

test("memory", { timeout: 600_000 }, async () => {
  const phone = await newPhone({ context: SCREEN });
  await overhearWorkers(phone);
  const tab = await visit({ phone, settings: { first: "you" } });
  const pid = await processOf(tab);
  const before = megabytesOf(pid);
  let peak = 0;
  const watch = setInterval(() => {
    peak = Math.max(peak, megabytesOf(pid));
  }, 20);
  onTestFinished(() => clearInterval(watch));
  const reportPeak = (what) => {
    report(what, `${peak.toFixed(0)} MB`, "under 250 MB", peak < 250);
    peak = 0;
  };
  const isWarm = async () => (await jobWorkers(tab, "warmMaster")).at(-1)?.isBusy === false;
  const sowFirstPit = async () => {
    const { revision, view } = tab.bridge.latest;
    await tab.send({ type: "sow", pit: view.table.board.moves[0].pit, revision });
    await tab.settled();
  };

  const starts = [
    ...[3, 4, 5].map((seeds) => ({ seeds, board: null })),
    ...["sprint", "pyramid", "kalaha", "heavy", "grand", "sungka"].map((board) => ({ board })),
  ];
  for (const { board, ...settings } of starts) {
    await tab.send({ type: "changeSettings", changes: { level: "master", ...settings } });
    await tab.send({ type: "playPepper", board });
    await expect.poll(isWarm, PATIENCE).toBe(true);
    await tab.send({ type: "hint", revision: tab.bridge.latest.revision });
    await expect.poll(() => tab.view.table.hint.kind, PATIENCE).toBe("found");
    while (!tab.view.table.ending) await sowFirstPit();
  }
  reportPeak("Memory in games with Master, most");

  // She plays on from a position of a game that is under review, and the review then goes on.
  const review = (request) => tab.send({ type: "review", request });
  const record = '[Start "5,5,5,5,5,5/5,5,5,5,5,5 0 0 s"] 1 1 3 3';
  await review({ kind: "record", bytes: [...Buffer.from(record)] });
  await expect.poll(() => tab.view.table.detail.review, PATIENCE).toBeTruthy();
  await review({ kind: "playOn", level: "master" });
  await expect.poll(isWarm, PATIENCE).toBe(true);
  while (!tab.view.table.ending) await sowFirstPit();
  await review({ kind: "go", to: 0, animate: false });
  await expect.poll(() => tab.view.table.detail.done, PATIENCE).toBe(true);
  reportPeak("Memory with Master in a review, most");

  await tab.send({ type: "changeSettings", changes: { level: "steady" } });
  await tab.send({ type: "playPepper", board: null });
  await delay(3000);
  const after = megabytesOf(pid);
  report("Memory after she has left", `${after.toFixed(0)} MB (${before.toFixed(0)} MB at launch)`);
});
