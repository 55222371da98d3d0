// The browser's app and the native one get the same commands, and their views must agree.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { Bridge } from "../page/support/bridge";
import { CROWDED } from "../page/support/family";
import { visit } from "./support/phone";
import { inAppWorker, serveSite } from "./support/site";

/** The clock seeds each game, so two apps that share a time make the same choices. */
const TIME = Date.UTC(2026, 0, 1);

/** Only a browser has a page, and so a default server. */
const comparable = ({ revision, view }) => {
  const { table, games, settings, notices } = view;
  return { revision, table, games, settings, notices };
};

async function twinApps(settings) {
  const folder = mkdtempSync(join(tmpdir(), "mancala-"));
  const native = new Bridge(folder, TIME);
  onTestFinished(async () => {
    await native.kill();
    rmSync(folder, { recursive: true });
  });
  await native.request();
  const site = await serveSite({ alter: inAppWorker(`Date.now = () => ${TIME}`) });
  const tab = await visit({ site, settings: null });

  const twins = {
    table: () => tab.view.table,
    /** Resolves once both have come to the same view, and `isDone` with it. */
    async send(command, isDone = (table) => table.awaitsPerson || table.ending) {
      const sent = { revision: native.latest.revision, ...command };
      const [answer] = await Promise.all([native.request(sent), tab.send(sent)]);
      expect(answer.error).toBeUndefined();
      const views = () => [tab.bridge, native].map(({ latest }) => comparable(latest));
      await expect.poll(() => views().every(({ table }) => isDone(table))).toBe(true);
      await vi.waitFor(() => expect(views()[0]).toEqual(views()[1]), 30_000);
    },
    sowFirstPit: () => twins.send({ type: "sow", pit: twins.table().board.moves[0].pit }),
  };
  const changes = { first: "you", speed: "instant", sound: false, ...settings };
  await twins.send({ type: "changeSettings", changes });
  await twins.send({ type: "playPepper", board: null });
  return twins;
}

test("Sharp answers every move as she does natively, and the game's review is the same", async () => {
  const twins = await twinApps({ level: "sharp", seeds: 3 });
  while (twins.table().awaitsPerson) await twins.sowFirstPit();
  const { ending, sowings } = twins.table();
  expect(ending).not.toBeNull();

  const isJudged = (table) => table.detail.review?.moves.length === sowings;
  await twins.send({ type: "review", request: { kind: "table" } }, isJudged);
});

test("Steady answers in Oware as she does natively", async () => {
  const twins = await twinApps({ level: "steady" });
  await twins.send({ type: "playGame", choice: { game: "oware" } });
  await twins.sowFirstPit();
  expect(twins.table()).toMatchObject({ rules: "oware", sowings: 2 });
});

test("a hint is the one given natively", async () => {
  const twins = await twinApps({ level: "sharp" });
  await twins.sowFirstPit();
  await twins.send({ type: "hint" }, (table) => table.hint.kind === "found");
});

test("the networks of Oware and Toguz value each pit as they do natively", async () => {
  const twins = await twinApps({});
  for (const [rules, start] of Object.entries({ oware: CROWDED.oware, toguz: CROWDED.toguz })) {
    const bytes = [...Buffer.from(`[Rules "${rules}"] [Start "${start}"]`)];
    const isValued = (table) => table.rules === rules && table.detail.values?.length > 0;
    await twins.send({ type: "review", request: { kind: "record", bytes } }, isValued);
    const leads = twins.table().detail.values.map(({ standing }) => standing.lead);
    expect(new Set(leads).size).toBeGreaterThan(1);
  }
});
