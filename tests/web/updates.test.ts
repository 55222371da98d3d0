import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { allowServiceWorkers, newPhone, visit } from "./support/phone";
import { BUILT, inAppWorker, PLAIN_HOST, serveSite } from "./support/site";
import {
  cacheNames,
  caughtUp,
  look,
  movedTo,
  nextVersion,
  setHidden,
  takenOver,
  versionIn,
  versionOf,
} from "./support/versions";

allowServiceWorkers();

/** A tab in the middle of a game, whose host has since been given the next version. */
async function leftOpen(options = {}) {
  const tab = await visit(options);
  await tab.sow("s1");
  if (!tab.site.address.includes(PLAIN_HOST)) await takenOver(tab);
  tab.site.folder = await nextVersion();
  return tab;
}

async function update(tab) {
  await look(tab);
  await takenOver(tab);
}

/** Resolves once a new service worker has given up. */
const failedUpdate = (tab) =>
  tab.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });

async function expectStays(tab) {
  await caughtUp(tab);
  expect(await versionOf(tab)).toBe(versionIn(BUILT));
}

test("a page left open keeps its own parts, and moves on with its game once out of sight", async () => {
  const tab = await leftOpen();
  const asked = tab.site.asked.length;
  await update(tab);
  // What has not changed is not fetched again.
  expect(tab.site.asked.slice(asked).filter((name) => name.includes("kalah-"))).toEqual([]);
  tab.site.close();

  await tab.sow(`s${tab.view.table.board.moves[0].pit}`);
  await tab.menu("Statistics");
  await tab.page.getByRole("heading", { name: "Statistics" }).waitFor();
  const counts = await tab.counts();
  // An open sheet may hold what the player has typed.
  await setHidden(tab, true);
  await expectStays(tab);
  await setHidden(tab, false);
  await tab.page.keyboard.press("Escape");
  await tab.page.keyboard.press("Escape");
  await expectStays(tab);

  await setHidden(tab, true);
  await movedTo(tab, tab.site.folder);
  expect(await tab.counts()).toBe(counts);
  await expect.poll(() => cacheNames(tab)).toEqual([expect.stringContaining(await versionOf(tab))]);
});

test("each page thinks with the worker, module and weights of its own version, even offline", async () => {
  const tab = await visit();
  await takenOver(tab);
  tab.site.folder = await nextVersion();
  await update(tab);
  tab.site.close();

  const asked = [];
  tab.page.on("request", (request) => asked.push(request.url().split("/").pop()));
  await tab.send({ type: "changeSettings", changes: { level: "master", first: "you" } });
  for (const mark of ["", "next-"]) {
    if (mark) await tab.restart();
    await tab.send({ type: "playPepper", board: "sprint" });
    await tab.sow(`s${tab.view.table.board.moves[0].pit}`);
    expect(tab.view.table.sowings).toBeGreaterThan(1);
    const assets = asked.splice(0).filter((name) => /\.(js|css|xz|wasm|bin)$/.test(name));
    expect(assets.filter((name) => name.startsWith("next-"))).toEqual(mark ? assets : []);
    for (const part of ["worker-", "mancala_web_jobs_bg-", "rivals-4-"])
      expect(assets.filter((name) => name.startsWith(mark + part))).not.toEqual([]);
  }
});

test("a page that is never out of sight finds the update itself, and waits for the game's end", async () => {
  const phone = await newPhone();
  await phone.clock.install();
  const tab = await leftOpen({ phone });
  await phone.clock.fastForward("01:01:00");
  await takenOver(tab);
  await expectStays(tab);
  await tab.playOut();
  await expectStays(tab);
  const counts = await tab.counts();

  await phone.clock.fastForward("06:00");
  await movedTo(tab, tab.site.folder);
  expect(await tab.counts()).toBe(counts);
  expect(tab.view.statistics.map(({ played }) => played)).toEqual([1]);
});

test.each([
  ["is missing", () => null],
  ["is cut short", (bytes) => bytes.subarray(0, 1000)],
])("an update is not used while one of its files %s", async (_, damage) => {
  const tab = await leftOpen();
  tab.site.alter = (name, bytes) => (name.endsWith(".wasm") ? damage(bytes) : undefined);
  expect(await failedUpdate(tab)).toBe("redundant");
  await tab.restart();
  await expectStays(tab);
  await tab.sow(`s${tab.view.table.board.moves[0].pit}`);

  tab.site.alter = undefined;
  await update(tab);
  await tab.restart();
  expect(await versionOf(tab)).toBe(versionIn(tab.site.folder));
});

test("neither the browser's cache nor one on the way gives an update the old page", async () => {
  const tab = await leftOpen({ site: await serveSite({ cacheSeconds: 600 }) });
  const old = readFileSync(join(BUILT, "index.html"));
  tab.site.alter = (name) => (name === "index.html" ? old : undefined);
  expect(await failedUpdate(tab)).toBe("redundant");

  // Some hosts add to every page.
  tab.site.alter = (name, bytes) => (name === "index.html" ? `${bytes}<!-- served -->` : undefined);
  await update(tab);
  tab.site.close();
  await tab.restart();
  expect(await versionOf(tab)).toBe(versionIn(tab.site.folder));
});

test("an old tab keeps its files, and does not reload to take the game from a new one", async () => {
  const old = await leftOpen();
  await update(old);
  const fresh = await visit({ site: old.site, phone: old.phone });
  expect(await versionOf(fresh)).toBe(versionIn(old.site.folder));
  await setHidden(old, true);
  await fresh.sow(`s${fresh.view.table.board.moves[0].pit}`);
  await caughtUp(fresh);
  expect(await versionOf(old)).toBe(versionIn(BUILT));
  expect(await cacheNames(fresh)).toHaveLength(2);
});

test("a game that could not be stored is not reloaded away", async () => {
  const tab = await visit({
    site: await serveSite({ host: PLAIN_HOST, alter: inAppWorker("indexedDB.open = undefined") }),
  });
  await tab.sow("s1");
  tab.site.folder = await nextVersion();
  await Promise.all([tab.page.waitForEvent("requestfinished"), look(tab)]);
  await setHidden(tab, true);
  await expectStays(tab);
});

test("two copies on one origin keep their files and their games apart", async () => {
  const site = await serveSite({ path: "/" });
  const folder = await nextVersion();
  cpSync(await nextVersion("beta"), join(folder, "beta"), { recursive: true });
  const main = await visit({ site });
  await main.sow("s3");
  await takenOver(main);

  site.folder = folder;
  const nested = { address: `${site.address}beta/`, folder: join(folder, "beta") };
  const beta = await visit({ site: nested, phone: main.phone, link: "index.html" });
  expect(await beta.counts()).toBe("4,4,4,4,4,4/4,4,4,4,4,4 0 0");
  await beta.sow("s1");
  await takenOver(beta);
  await update(main);
  site.close();

  await main.restart();
  await expect.poll(() => cacheNames(main)).toHaveLength(2);
  expect(await main.counts()).toBe("4,4,0,5,5,5/4,4,4,4,4,4 1 0");
  await beta.restart();
  expect(await versionOf(beta)).toBe(versionIn(nested.folder));
});

test("on plain http, a part that has gone from the host leads to a reload with the game whole", async () => {
  const tab = await visit({ site: await serveSite({ host: PLAIN_HOST }) });
  // A free turn, since after a few moves the page would ask for Home by itself.
  await tab.sow("s3");
  tab.site.folder = await nextVersion();
  const counts = await tab.counts();
  // A tap asks as the finger lands, and might end on the reloaded page.
  await tab.page.keyboard.press("m");
  await movedTo(tab, tab.site.folder);
  expect(await tab.counts()).toBe(counts);
  tab.errors.length = 0;
  await tab.menu("Settings");
  await tab.page.getByRole("heading", { name: "Settings" }).waitFor();
});

test("on plain http, a part that only failed to come leads to no reload", async () => {
  const tab = await visit({ site: await serveSite({ host: PLAIN_HOST }) });
  await tab.page.evaluate(() => (window.isSamePage = true));
  tab.site.alter = (name) => (name.endsWith(".js") ? null : undefined);
  const asked = tab.page.waitForEvent("requestfinished", (sent) => sent.url() === tab.site.address);
  await tab.button("Home").tap();
  await asked;
  await caughtUp(tab);
  expect(await tab.page.evaluate(() => window.isSamePage)).toBe(true);
  tab.errors.length = 0;
});

test("on plain http, weights that have gone from the host lead to a reload, and Master then moves", async () => {
  const site = await serveSite({ host: PLAIN_HOST });
  const tab = await visit({ site, settings: { first: "you" } });
  await tab.send({ type: "playPepper", board: "sprint" });
  // A free turn, since after a few moves the page would ask for other parts by itself.
  await tab.sow("s2");
  site.folder = await nextVersion();
  // The page may be gone before it answers either.
  await tab.page.evaluate(() => {
    window.bridge.send({ type: "changeSettings", changes: { level: "master", first: "pepper" } });
    window.bridge.send({ type: "playPepper", board: "sprint" });
  });
  await movedTo(tab, site.folder);
  expect(tab.view.table.detail.level).toBe("master");
  expect(tab.view.table.sowings).toBeGreaterThan(0);
  expect(site.asked).toContainEqual(expect.stringContaining("next-rivals-4-"));
  for (const error of tab.errors.splice(0)) expect(error).toContain("404");
});
