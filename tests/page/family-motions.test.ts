// Each rule that Kalah lacks, as it is previewed, shown and told.

import { expect, test } from "vitest";
import { launch } from "./support/app";
import { marked, middleOf, stopClock, watchCounts } from "./support/board";
import { CROWDED, gameAt } from "./support/family";
import { previewOf, runUntil, watchMove, witness } from "./support/witness";

const size = { width: 320, height: 568 };
const open = (...game) => launch({ size, save: gameAt(...game), settings: { speed: "normal" } });
const cause = (app) => app.page.locator(".result-head + .note").textContent();
const nameOf = (app, place) => app.pit(place).getAttribute("aria-label");

test("a chain of captures is taken pit by pit, back from the last seed", async () => {
  const app = await open("oware", "1,0,0,0,0,3/1,2,1,4,0,0 18 18 s");
  expect(await previewOf(app, "s6")).toBe(
    "Pit 6 ends in Pepper’s pit 3. A chain captures 7 seeds! It ends the game.",
  );
  expect([await marked(app.page, "landing"), await marked(app.page, "prey")]).toEqual([
    ["n3"],
    ["n1", "n2"],
  ]);
  const { calls, flares, told } = await watchMove(app, "s6");
  expect(flares.slice(0, 3)).toEqual(["n3", "n2", "n1"]);
  expect(calls).toEqual(["+2", "+3", "+2", "Chain of 3! +7", "More than half!"]);
  expect(told[0]).toBe("You sowed pit 6 and captured 7 seeds in a chain of 3 pits!");
  expect(await cause(app)).toBe("You have more than half: 25 of the 48 seeds.");
});

test("one pit taken in Oware is a plain capture, though it is even", async () => {
  const app = await open("oware", "4,4,4,4,0,1/1,4,4,4,4,4 5 5 s");
  const { calls, told } = await watchMove(app, "s6");
  expect([calls[0], told[0]]).toEqual(["Capture! +2", "You sowed pit 6 and captured 2 seeds!"]);
});

test("a grand slam is seen to take nothing", async () => {
  const app = await open("oware", "1,0,0,0,0,2/1,2,0,0,0,0 21 21 s");
  expect(await previewOf(app, "s6")).toContain("A grand slam takes nothing.");
  expect(await marked(app.page, "spared")).toEqual(["n1", "n2"]);
  const { calls, told } = await watchMove(app, "s6");
  expect(calls[0]).toBe("Grand slam: nothing taken");
  expect(told[0]).toBe("You sowed pit 6. A grand slam takes nothing.");
  expect(await app.counts()).toMatch(/ 21 21$/);
});

test("a pit that does not feed the rival is marked, and says why when tapped", async () => {
  const position = "1,2,0,0,3,0/0,0,0,0,0,0 21 21";
  const app = await open("oware", `${position} s`);
  expect(await marked(app.page, "barred")).toEqual(["s1", "s2"]);
  expect(await app.message()).toContain("Pepper’s empty row must be fed.");
  expect(await nameOf(app, "s2")).toContain("2 seeds, cannot be played: too few to feed");
  const seen = await witness(app);
  await app.pit("s2").click({ force: true });
  await app.page.keyboard.press("1");
  const { calls, told } = await seen();
  expect(calls).toEqual(["Too few to feed", "Too few to feed"]);
  const why = "Pepper’s row is empty and must be fed, and this pit does not reach it.";
  expect(told).toEqual([2, 1].map((pit) => `Pit ${pit} cannot be played. ${why}`));
  expect([await app.counts(), await app.phase()]).toEqual([position, "ready"]);
  await app.pit("s5").click();
  await runUntil(app, '[data-phase="ready"]', 500);
  expect(await app.message()).not.toContain("cannot be played");
});

test("a lap of Oware is seen to skip the pit that it came from", async () => {
  const app = await open("oware", "0,0,12,0,0,1/4,4,4,4,4,4 6 5 s");
  const { calls, told } = await watchMove(app, "s3");
  expect(calls[0]).toBe("Skipped");
  expect(told[0]).toBe("You sowed pit 3. The lap skipped pit 3.");
});

test("a repetition is foretold, and gives each player their own row", async () => {
  const round = [6, 6, 1, 1, 2, 2, 3, 3, 4, 4, 5];
  const app = await open("oware", "0,0,0,0,0,1/0,0,0,0,0,1 23 23 n", round);
  expect(await previewOf(app, "s5")).toContain("It repeats a position, which ends the game.");
  expect((await watchMove(app, "s5")).calls).toEqual(["Same position again", "+1", "+1"]);
  expect(await cause(app)).toBe("The same position came back, so each player takes their own row.");
});

test("a tuzdyk is won, marked and named", async () => {
  const app = await open("toguz", "9,9,9,9,9,9,9,9,3/9,2,9,9,9,9,9,9,9 7 6 s");
  expect(await previewOf(app, "s9")).toContain("It wins a tuzdyk and 3 balls!");
  const { calls, told } = await watchMove(app, "s9");
  expect(calls.slice(0, 2)).toEqual(["+3", "Tuzdyk!"]);
  expect(told[0]).toBe("You sowed pit 9 and won pit 2 as a tuzdyk, with its 3 balls!");
  expect(await marked(app.page, "claimed")).toEqual(["n2"]);
  expect(await nameOf(app, "n2")).toBe("Pepper, pit 2: your tuzdyk");
  await app.button("Undo").click();
  await expect.poll(() => marked(app.page, "claimed")).toEqual([]);
});

test("a ball falls through a tuzdyk to its kazan, and an even pit is taken", async () => {
  const app = await open("toguz", CROWDED.toguz);
  expect(await previewOf(app, "s9")).toMatch(/It captures 2 balls! Your tuzdyk: \+1\.$/);
  const changes = await watchCounts(app.page);
  const { calls, told } = await watchMove(app, "s9");
  expect(calls.slice(0, 2)).toEqual(["+1", "Even! +2"]);
  expect(told[0]).toBe(
    "You sowed pit 9, made a pit even and captured 2 balls! Your tuzdyk took 1.",
  );
  expect((await changes()).slice(0, 5)).toEqual(["s9=1", "n1=12", "n2=11", "n4=2", "s=27"]);
});

test("atsyrau ends the game, and the balls left go to a kazan", async () => {
  const app = await open("toguz", "2,0,0,0,0,0,0,0,2/1,0,0,0,0,0,0,0,0 78 79 s");
  expect((await watchMove(app, "s9")).calls).toEqual(["Even! +2", "Atsyrau!", "+3"]);
  expect(await cause(app)).toBe(
    "Atsyrau: Pepper has no ball to move. The 3 balls left went to your kazan.",
  );
});

test("in Mangala the empty row's owner is seen to take the other row", async () => {
  const app = await open("mangala", "0,0,0,0,0,1/3,2,0,0,4,0 18 20 s");
  expect((await watchMove(app, "s6")).calls).toEqual(["The empty row takes the rest", "+9"]);
  expect(await cause(app)).toBe(
    "Your row is empty, so you take the 9 stones left in the other row.",
  );
  expect(await app.counts()).toMatch(/ 28 20$/);
});

test.each([
  ["mangala", "0,0,0,0,0,1/0,1,0,0,0,0 23 23 s", "so you take the stone left in the other row."],
  [
    "congkak",
    "0,0,0,0,0,0,0/0,0,0,0,0,1,0 49 48 n",
    /^Pepper sowed pits 6 and 7[^.]*\. Every shell/,
  ],
])("the last move of %s is told in plain words", async (game, position, words) => {
  const app = await launch({ save: gameAt(game, position) });
  await app.playOut();
  expect(await app.message()).toMatch(words);
});

const START = "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s";
const AFTER_RELAYS = "7,1,2,1,8,3/7,1,7,0,7,0 4 0";

test("a relay is previewed to its real end, called out and counted", async () => {
  const app = await open("avalanche", START);
  const { relays } = app.view.table.board.moves[1];
  expect(await previewOf(app, "s2")).toBe(
    `After ${relays} relays, pit 2 ends in your store. A free turn!`,
  );
  expect(await marked(app.page, "landing")).toEqual(["s"]);
  const { calls, told } = await watchMove(app, "s2");
  expect([calls[0], calls.at(-1)]).toEqual(["Relay!", "Free turn!"]);
  expect(told[0]).toBe(`You sowed pit 2, with ${relays} relays: a free turn!`);
  expect([await app.counts(), await app.page.locator(".board-skip").count()]).toEqual([
    AFTER_RELAYS,
    0,
  ]);
});

test("a long relay says that it can be skipped, and a key or a double click only skips it", async () => {
  const app = await open("avalanche", START);
  await witness(app);
  const { x, y } = await app.pit("s1").boundingBox();
  const ways = [
    () => app.page.keyboard.press("Space"),
    () => app.page.mouse.dblclick(x + 9, y + 9),
  ];
  for (const skip of ways) {
    await app.pit("s2").click();
    await runUntil(app, 'role=button[name="Relay 1 · Click or Space to skip"]');
    await skip();
    await app.settled();
    expect(await app.counts()).toBe(AFTER_RELAYS);
    expect(app.view.table.sowings).toBe(1);
    await app.button("Undo").click();
    await expect.poll(() => app.counts()).toBe(START.slice(0, -2));
  }
});

test("skipping one of Pepper's relays skips the rest of her turn", async () => {
  const settings = { speed: "normal", level: "sharp", first: "pepper" };
  const app = await launch({ size, save: gameAt("avalanche", START), settings });
  await stopClock(app.page);
  await app.send({ type: "playAgain" });
  await expect.poll(() => app.view.table.awaitsPerson).toBe(true);
  expect(app.view.table.lastRun.length).toBeGreaterThan(2);
  await runUntil(app, ".board-skip");
  expect(await app.message()).not.toContain("Pepper sowed");
  await app.page.keyboard.press("Space");
  await app.settled();
});

test.each([
  ["mangala", "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s", 4, "hazine"],
  ["congkak", "7,7,7,7,7,7,7/7,7,7,7,7,7,7 0 0 s", 1, "rumah"],
])("%s calls a store by its own word", async (game, position, pit, word) => {
  const app = await launch({ size, save: gameAt(game, position) });
  expect(await previewOf(app, `s${pit}`)).toBe(`Pit ${pit} ends in your ${word}. A free turn!`);
  await app.sow(`s${pit}`);
  expect(await app.message()).toContain(`You sowed pit ${pit} into the ${word}: a free turn!`);
  await app.page.getByRole("img", { name: `Your ${word}: 1 ` }).waitFor();
});

test("a tap that comes just too late to skip a relay sows nothing", async () => {
  const save = gameAt("avalanche", START);
  const app = await launch({ size, save, touch: true, settings: { speed: "normal" } });
  const { x, y } = middleOf(await app.pit("s5").boundingBox());
  await stopClock(app.page);
  await app.page.keyboard.press("2");
  await runUntil(app, ".board-skip");
  await runUntil(app, '[data-phase="ready"]', 300);
  const asked = [];
  app.onCommand = ({ type, pit }) => type === "sow" && asked.push(pit);
  await app.page.touchscreen.tap(x, y);
  await app.page.clock.runFor(500);
  await app.pit("s6").tapAtOnce();
  await expect.poll(() => asked).toEqual([6]);
});
