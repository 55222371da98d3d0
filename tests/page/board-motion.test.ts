import { expect, test } from "vitest";
import { launch, PHONE, pepperAt } from "./support/app";
import { carved, lift, stopClock, watchCounts } from "./support/board";

/** Pit 1 ends in the store, so Pepper does not reply. */
const FREE_TURN = pepperAt("6,2,5,0,4,1/2,4,6,3,1,4 5 5 s");
const AFTER = "0,3,6,1,5,2/2,4,6,3,1,4 6 5";
const IN_ORDER = ["s1=0", "s2=3", "s3=6", "s4=1", "s5=5", "s6=2", "s=6"];
const settings = { speed: "normal" };

/** Steps through the rest of a sowing, and returns the most things that were in the air at once. */
async function runOut({ page }, milliseconds = 3000) {
  let most = 0;
  for (let time = 0; time < milliseconds; time += 100) {
    await page.clock.runFor(100);
    most = Math.max(most, await page.locator(".board-flying").count());
  }
  return most;
}

test("seeds fall one at a time, and each number changes as its seed lands", async () => {
  const app = await launch({ save: FREE_TURN, settings });
  await stopClock(app.page);
  const changes = await watchCounts(app.page);
  await lift(app, "s1");
  await app.page.clock.runFor(700);
  expect(await changes()).toEqual(IN_ORDER.slice(0, 3));
  await app.screenshot("sowing");
  expect(await runOut(app)).toBe(2);
  expect(await changes()).toEqual(IN_ORDER);
  expect(await app.phase()).toBe("ready");
});

test("with reduced motion the seeds still land in order, but nothing flies", async () => {
  const app = await launch({ save: FREE_TURN, settings, context: { reducedMotion: "reduce" } });
  await stopClock(app.page);
  const changes = await watchCounts(app.page);
  await lift(app, "s1");
  expect(await runOut(app)).toBe(0);
  expect(await changes()).toEqual(IN_ORDER);
});

test("turning the phone in the middle of a sowing loses nothing", async () => {
  const app = await launch({ size: PHONE, save: FREE_TURN, settings });
  await stopClock(app.page);
  const changes = await watchCounts(app.page);
  await lift(app, "s1");
  await app.page.clock.runFor(700);
  await app.page.setViewportSize({ width: PHONE.height, height: PHONE.width });
  await app.page.locator(".board:not(.upright)").waitFor();
  await app.page.clock.runFor(50);
  const hand = await app.page.locator(".board-hand").boundingBox();
  const [from, to] = [await app.pit("s3").boundingBox(), await app.pit("s5").boundingBox()];
  expect(hand.x).toBeGreaterThan(from.x);
  expect(hand.x).toBeLessThan(to.x);
  await runOut(app);
  expect([await changes(), await app.counts()]).toEqual([IN_ORDER, AFTER]);
});

test("a page that is hidden in the middle of a sowing jumps to its end", async () => {
  const app = await launch({ save: FREE_TURN, settings });
  await stopClock(app.page);
  await lift(app, "s1");
  await app.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await app.settled();
  expect([await app.counts(), await app.page.locator(".board-flying").count()]).toEqual([AFTER, 0]);
});

test("a capture and the sweep carry the seeds to their owners' stores one by one", async () => {
  const app = await launch({ save: pepperAt("0,0,1,0,0,0/0,1,3,0,2,0 21 20 s"), settings });
  await stopClock(app.page);
  const changes = await watchCounts(app.page);
  await lift(app, "s3");
  await app.page.clock.runFor(1150);
  await app.screenshot("capture");
  await runOut(app, 5000);
  const stores = (await changes()).filter((change) => change[1] === "=");
  expect(stores).toEqual(["s=22", "s=23", "s=24", "s=25", "n=21", "n=22", "n=23"]);
  expect(await app.phase()).toBe("over");
});

test("seeds that were not sown stay exactly where they lay", async () => {
  const app = await launch({ save: FREE_TURN });
  const picture = (place) =>
    app
      .pit(place)
      .locator("canvas")
      .evaluate((heap) => heap.toDataURL());
  const before = [await picture("s3"), await picture("n3")];
  await app.sow("s1");
  expect(await picture("s3")).not.toBe(before[0]);
  await app.button("Undo").click();
  await expect.poll(() => app.pit("s1").getAttribute("data-count")).toBe("6");
  expect([await picture("s3"), await picture("n3")]).toEqual(before);
});

test("once the seeds are still, nothing moves and no frame is asked for", async () => {
  const app = await launch({ save: FREE_TURN, settings: { speed: "fast" } });
  await carved(app.page);
  await app.sow("s1");
  await expect.poll(() => app.page.evaluate(() => document.getAnimations().length)).toBe(0);
  const asked = await app.page.evaluate(async () => {
    const frame = window.requestAnimationFrame;
    let count = 0;
    window.requestAnimationFrame = () => count++;
    for (let waited = 0; waited < 5; waited++) await new Promise((next) => frame(next));
    return count;
  });
  expect(asked).toBe(0);
});

test("the board follows steps that no game of Kalah makes", async () => {
  const app = await launch({ save: pepperAt("3,0,1,0,0,0/1,0,2,0,0,1 20 20 s"), settings });
  await stopClock(app.page);
  const changes = await watchCounts(app.page);
  const steps = [
    { kind: "lift", side: "s", from: "s1", seeds: 2 },
    { kind: "drop", to: "s2" },
    { kind: "drop", to: "s3" },
    { kind: "relay", side: "s", from: "s3", seeds: 2 },
    { kind: "drop", to: "s4" },
    { kind: "drop", to: "s5" },
    { kind: "capture", side: "s", places: ["s5", "n3", "s2"], seeds: 4 },
    { kind: "sweep", side: "n", to: "s", seeds: 2 },
  ];
  await app.page.evaluate(() => {
    window.flared = [];
    const note = ({ target, addedNodes: [added] }) =>
      added?.matches?.(".cell-ripple.captured") && window.flared.push(target.dataset.pit);
    new MutationObserver((records) => records.forEach(note)).observe(document.body, {
      subtree: true,
      childList: true,
    });
  });
  const update = structuredClone(app.bridge.latest);
  const rows = { s: [1, 0, 0, 1, 0, 0], n: [0, 0, 0, 0, 0, 0] };
  Object.assign(update.view.table.board, { rows, stores: { s: 26, n: 20 } });
  await app.page.evaluate((sent) => window.deliverUpdate(sent), { ...update, jump: false, steps });
  await runOut(app, 7000);
  expect(await app.page.evaluate(() => window.flared)).toEqual(["s5", "n3", "s2"]);
  const all = await changes();
  expect(all.filter((change) => change[1] !== "=").join(" ")).toBe(
    "s1=1 s2=1 s3=2 s3=0 s4=1 s5=1 s5=0 n3=1 n3=0 s2=0 n1=0 n6=0",
  );
  expect(all.filter((change) => change[1] === "=").join(" ")).toBe("s=21 s=22 s=23 s=24 s=25 s=26");
});
