import { expect, test } from "vitest";
import { halted, inMode, move, playTwo, press, pressPit, warnings } from "./support/game";
import { visit } from "./support/phone";
import { holdStore, orderStorage, storedFiles, withDatabase } from "./support/store";
import { elapse, inWorker, timerRuns, watchedSite } from "./support/worker";

const NOT_SAVED = "Your game could not be saved, but you can play on.";

async function expectKept(tab) {
  await expect.poll(() => warnings(tab)).toBe("");
  const [counts, { settings }] = [await tab.counts(), tab.view];
  await tab.restart();
  expect([await tab.counts(), tab.view.settings]).toEqual([counts, settings]);
}

test("a move is not shown until it is stored, and a store that hangs does not stop play", async () => {
  const tab = await visit({ site: await watchedSite() });
  await playTwo(tab);
  const release = await holdStore(tab);
  await pressPit(tab);
  await timerRuns(tab, 10);
  expect([await tab.phase(), tab.view.table.sowings]).toEqual(["busy", 0]);

  await elapse(tab, 10);
  await expect.poll(() => warnings(tab)).toBe(NOT_SAVED);
  await move(tab);
  expect(tab.view.table.sowings).toBe(2);
  await release();
  await expectKept(tab);
});

test("a tab that is closed at any instant loses no move that it showed", async () => {
  let tab = await visit();
  await playTwo(tab);
  for (const millis of [0, 3, 10, 30]) {
    const { site, phone } = tab;
    await move(tab);
    await pressPit(tab);
    await new Promise((resolve) => setTimeout(resolve, millis));
    await tab.page.close();
    const shown = tab.view.table.sowings;
    tab = await visit({ site, phone, settings: null });
    expect([shown, shown + 1]).toContain(tab.view.table.sowings);
    expect(tab.view.notices).toEqual([]);
  }
});

test("a full store is told as a full disk is, and nothing is lost once there is room", async () => {
  const tab = await visit();
  await playTwo(tab, 3);
  await orderStorage(tab, "overrideQuotaForOrigin", { quotaSize: 1 });
  // Chromium notices a new quota only when it next opens the store.
  await orderStorage(tab, "clearDataForOrigin", { storageTypes: "indexeddb" });
  await move(tab);
  await expect.poll(() => warnings(tab)).toBe(`${NOT_SAVED} This device’s storage is full.`);
  await tab.screenshot("web-full");
  await tab.playOut();

  await orderStorage(tab, "overrideQuotaForOrigin");
  await tab.send({ type: "changeSettings", changes: { theme: "dark" } });
  await expectKept(tab);
  expect((await storedFiles(tab))["history/000000.jsonl"]).toContain("Ada");
});

test("a store that is cleared under the open tab is filled again, whole", async () => {
  const tab = await visit();
  await playTwo(tab);
  await orderStorage(tab, "clearDataForOrigin", { storageTypes: "indexeddb" });
  await move(tab);
  await expectKept(tab);
});

test("a store that takes no write is still read, and left to the next write", async () => {
  const refuse = `const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      if (!self.hasRoom) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, values);
    }`;
  const tab = await visit();
  await playTwo(tab);
  await move(tab);
  tab.site.alter = (await watchedSite(refuse)).alter;
  await tab.restart();
  expect(tab.view.table.sowings).toBe(1);
  await move(tab);
  await expect.poll(() => warnings(tab)).toContain("full");
  await inWorker(tab, () => Object.assign(self, { hasRoom: true }).name);
  await move(tab);
  await expectKept(tab);
});

test.for([
  ["has no IndexedDB", null, "store nothing"],
  ["forbids the store", "SecurityError", "This browser lets Mancala store nothing."],
  ["cannot read the store", "UnknownError", "could not be read and is left untouched"],
])("a browser that %s says so, and plays", async ([, fault, words]) => {
  const code = fault
    ? `indexedDB.open = () => { throw new DOMException("", "${fault}") }`
    : "Object.defineProperty(self, 'indexedDB', { value: undefined })";
  const tab = await visit({ site: await watchedSite(code) });
  await move(tab);
  expect(await warnings(tab)).toContain(words);
});

test("a newer version's store is left untouched", async () => {
  const tab = await visit();
  await playTwo(tab);
  const before = await storedFiles(tab);
  await withDatabase(tab, () => {}, null, 2);
  await tab.page.reload();
  await halted(tab, "Your games are from a newer Mancala");
  await press(tab, "Play without saved games");
  await inMode(tab, "classic");
  await move(tab);
  expect(await warnings(tab)).toContain("left untouched");
  expect(await storedFiles(tab)).toEqual(before);
});
