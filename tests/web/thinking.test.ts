// The workers that think: how they stop, what they keep, and what happens when they fail.

import { expect, test } from "vitest";
import { inJobWorker, jobWorkers, overhearWorkers } from "./support/job-workers";
import { newPhone, visit } from "./support/phone";
import { PLAIN_HOST, serveSite } from "./support/site";

/** Master thinks by the clock on a large board, so this gives the test ten times as long to act. */
const SLOW_CLOCK =
  "{ const now = performance.now.bind(performance); performance.now = () => now() / 10 }";
const NO_PAUSES = "delete WebAssembly.Suspending; delete WebAssembly.promising";

async function play(level, board, alter) {
  const phone = await newPhone();
  await overhearWorkers(phone);
  const site = await serveSite({ host: PLAIN_HOST, alter });
  const tab = await visit({ phone, site, settings: { level, first: "you" } });
  await tab.send({ type: "playPepper", board });
  await tab.settled();
  return tab;
}

const lastWorker = async (tab, kind) => (await jobWorkers(tab, kind)).at(-1);
const banner = (tab) => tab.page.locator(".notices .banner");

async function undoWhileMasterThinks(tab) {
  await tab.pit("s2").tap();
  await expect.poll(() => lastWorker(tab, "choose")).toMatchObject({ isBusy: true });
  await tab.page.locator('[data-action="undo"]').tap();
  await tab.settled();
  expect(tab.view.table.sowings).toBe(0);
}

test("Undo stops Master in mid-thought, even if her worker outlives being ended", async () => {
  const tab = await play(
    "master",
    "sungka",
    inJobWorker(() => SLOW_CLOCK),
  );
  await tab.page.evaluate(() => Object.assign(window, { sparesWorkers: true }) && null);
  await undoWhileMasterThinks(tab);
  await expect.poll(() => lastWorker(tab, "choose")).toMatchObject({ isBusy: false });
  expect((await lastWorker(tab, "choose")).findings).toBe(0);
});

test("where a search cannot pause, Undo ends its worker and Master plays on in another", async () => {
  const tab = await play(
    "master",
    "sungka",
    inJobWorker(() => `${NO_PAUSES}; ${SLOW_CLOCK}`),
  );
  tab.site.alter = inJobWorker(() => NO_PAUSES);
  await undoWhileMasterThinks(tab);
  await expect.poll(() => lastWorker(tab, "choose")).toMatchObject({ isEnded: true, findings: 0 });
  await tab.sow("s2");
  expect(tab.view.table.sowings).toBeGreaterThan(1);
});

test("Master keeps one worker from move to move, beside a hint, and it ends when she leaves", async () => {
  const tab = await play(
    "master",
    "pyramid",
    inJobWorker(() => NO_PAUSES),
  );
  await tab.sow("s1");
  await tab.send({ type: "hint", revision: tab.bridge.latest.revision });
  await expect.poll(() => tab.view.table.hint.kind).toBe("found");
  await tab.sow(`s${tab.view.table.hint.pit}`);
  const [hers, ...others] = await jobWorkers(tab, "warmMaster");
  expect(others).toEqual([]);
  expect(hers.isEnded).toBe(false);
  expect(hers.jobs).toContain("choose");
  expect(hers.jobs).not.toContain("hint");
  expect(tab.site.asked.filter((name) => name.endsWith(".bin"))).toEqual([
    expect.stringContaining("rivals-6"),
  ]);

  await tab.send({ type: "openMode", mode: "classic" });
  await expect.poll(() => lastWorker(tab, "warmMaster")).toMatchObject({ isEnded: true });
});

test("a review is shown as it grows, beside the worth of each pit, and its worker ends with it", async () => {
  const tab = await play("gentle", "sungka");
  const review = (request) => tab.send({ type: "review", request });
  const record = '[Rules "rivals"] [Start "7,7,7,7,7,7,7/7,7,7,7,7,7,7 0 0 s"] 2 3';
  await review({ kind: "record", bytes: [...Buffer.from(record)] });
  await review({ kind: "explore" });
  const { poll } = expect;
  await poll(() => tab.view.table.detail.values?.length).toBeGreaterThan(0);
  await poll(() => tab.view.table.detail.review?.moves.length).toBe(2);
  expect(tab.view.table.detail.done).toBe(false);

  await review({ kind: "leave" });
  await poll(() => lastWorker(tab, "review")).toMatchObject({ isEnded: true });
  await poll(() => lastWorker(tab, "explore")).toMatchObject({ isEnded: true });
});

test("a review gives its memory up while Master plays on, and is finished once she has left", async () => {
  let release = (_?) => {};
  const held = new Promise<undefined>((resolve) => (release = resolve));
  const tab = await play("gentle", null, (name) => (name.endsWith(".bin") ? held : undefined));
  const review = (request) => tab.send({ type: "review", request });
  const record = '[Start "3,3,3,3,3,3/3,3,3,3,3,3 0 0 s"] 1 1';
  await review({ kind: "record", bytes: [...Buffer.from(record)] });
  await review({ kind: "playOn", level: "master" });
  release();
  await expect.poll(() => lastWorker(tab, "warmMaster")).toMatchObject({ isBusy: false });
  expect(await jobWorkers(tab, "review")).toEqual([]);

  await review({ kind: "go", to: 0, animate: false });
  await expect.poll(() => tab.view.table.detail.done).toBe(true);
  expect(tab.view.table.detail.review.moves).toHaveLength(2);
  expect(await lastWorker(tab, "warmMaster")).toMatchObject({ isEnded: true });
});

test("a wrong move in a puzzle is refuted", async () => {
  const tab = await visit();
  await tab.send({ type: "puzzle", request: { kind: "start", selection: {} } });
  await tab.sow("s2");
  await expect.poll(() => tab.view.table.detail.status.answer).toBeTruthy();
});

test("a worker that crashes is replaced, and if the next does too the player may try again", async () => {
  let isDoomed = true;
  const crash = `{
    const post = postMessage;
    postMessage = (it) => { if (typeof it === "string") throw new RangeError(); post(it) };
  }`;
  const tab = await play(
    "master",
    "sprint",
    inJobWorker(() => (isDoomed ? crash : "")),
  );
  await tab.pit("s1").tap();
  await banner(tab).getByText("thinking broke off").waitFor();
  expect(await jobWorkers(tab, "choose")).toMatchObject([{ isEnded: true }, { isEnded: true }]);
  await tab.screenshot("search-crashed");

  isDoomed = false;
  await tab.button("Try again").tap();
  await tab.settled();
  expect(tab.view.table.sowings).toBeGreaterThan(1);
  expect(await banner(tab).count()).toBe(0);
});

test.each([
  ["the solver's weights", (name) => name.endsWith(".bin")],
  ["the book", (name) => name.startsWith("assets/book-")],
  ["the module", (name) => /web_jobs.*wasm$/.test(name)],
  ["the worker's script", inJobWorker(() => "")],
])("without %s the board says why it waits, and goes on once back online", async (_, isLost) => {
  const tab = await play("master", "sprint", (...file) => (isLost(...file) ? null : undefined));
  await tab.pit("s1").tap();
  await banner(tab).getByText("could not download").waitFor();
  await tab.screenshot("search-undownloaded");

  tab.site.alter = undefined;
  await tab.page.evaluate(() => dispatchEvent(new Event("online")));
  await tab.settled();
  expect(tab.view.table.sowings).toBeGreaterThan(1);
  expect(await banner(tab).count()).toBe(0);
  for (const error of tab.errors.splice(0)) expect(error).toContain("404");
});

test.for(["mangala", "avalanche", "oware", "toguz"])(
  "Master fetches the weights of %s alone, on the player's turn, and Sharp needs none",
  async (game) => {
    const site = await serveSite({ host: PLAIN_HOST });
    const tab = await visit({ site, settings: { level: "sharp", first: "pepper" } });
    const fetched = () => site.asked.filter((name) => name.endsWith(".bin"));
    const start = async (changes) => {
      await tab.send({ type: "changeSettings", changes });
      await tab.send({ type: "playGame", choice: { game, deal: false } });
      await expect.poll(() => tab.view.table.board.turn).not.toBe("n");
    };
    await start({});
    expect([tab.view.table.rules, fetched()]).toEqual([game, []]);

    await start({ level: "master", first: "you" });
    await expect.poll(fetched).toEqual([expect.stringContaining(`assets/${game}-`)]);
    const { pit } = tab.view.table.board.moves.find(({ freeTurn }) => !freeTurn);
    await tab.pit(`s${pit}`).tap();
    await expect.poll(() => tab.view.table.sowings).toBeGreaterThan(1);
    expect(fetched()).toHaveLength(1);
  },
);
