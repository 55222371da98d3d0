import { expect, test } from "vitest";
import { twinApps, wasmApp } from "./apps";

/** The clock seeds each game, so two apps that share a time make the same choices. */
const TIME = Date.UTC(2026, 0, 1);

const table = (app) => app.latest.view.table;

async function start(app, settings) {
  await app.send({ type: "changeSettings", changes: { first: "you", ...settings } });
  await app.send({ type: "playPepper", board: null });
}

function sowFirstPit(app) {
  const [{ pit }] = table(app).board.moves;
  return app.send({ type: "sow", pit, revision: app.latest.revision });
}

test("Sharp answers every move as she does natively, and the game's review is the same", async () => {
  const app = await twinApps(TIME);
  await start(app, { level: "sharp", seeds: 3 });
  await sowFirstPit(app);
  expect(table(app).sowings).toBeGreaterThan(1);

  while (table(app).awaitsPerson) await sowFirstPit(app);
  const { ending, sowings } = table(app);
  expect(ending).not.toBeNull();

  await app.send({ type: "review", request: { kind: "table" } });
  expect(table(app).detail.review.moves).toHaveLength(sowings);
});

test("a hint is the one given natively", async () => {
  const app = await twinApps(TIME);
  await start(app, { level: "sharp" });
  await sowFirstPit(app);
  await app.send({ type: "hint", revision: app.latest.revision });
  expect(table(app).hint.kind).toBe("found");
});

// She searches against the clock, so her choice may differ from one run to the next.
test("Master answers in a game that her book does not hold", async () => {
  const app = wasmApp(TIME);
  await start(app, { level: "master", seeds: 5, emptyCaptures: true });
  await sowFirstPit(app);
  expect(table(app).sowings).toBeGreaterThan(1);
  expect(table(app).awaitsPerson).toBe(true);
});
