import { expect, test } from "vitest";
import { launch, PHONE, pepperAt } from "./support/app";

const START = "4,4,4,4,4,4/4,4,4,4,4,4 0 0";
const LAST_MOVE = pepperAt("0,0,0,0,0,1/1,0,0,0,2,0 25 19 s");
const result = (app) => app.page.getByRole("region", { name: "Result" });
const focused = (app) => app.page.evaluate(() => document.activeElement.dataset.pit);

test("a whole game by touch ends with the cause, the winner and both stores", async () => {
  const app = await launch({ size: PHONE, touch: true });
  expect(await app.counts()).toBe(START);
  while ((await app.phase()) !== "over") await app.sow(`s${app.view.table.board.moves[0].pit}`);

  const { s, n } = app.view.table.board.stores;
  expect(await app.counts()).toBe(`0,0,0,0,0,0/0,0,0,0,0,0 ${s} ${n}`);
  expect(s + n).toBe(48);
  const winner = s > n ? `You win, ${s} to ${n}.` : `Pepper wins, ${n} to ${s}.`;
  expect(await app.message()).toContain(s === n ? "It is a tie, 24 to 24." : winner);
  expect(await app.message()).toContain("row is empty");
  await app.button("Play again").tap();
  await expect.poll(() => app.counts()).toBe(START);
});

test("a free turn and a capture are told, with the seeds taken", async () => {
  const app = await launch({ save: pepperAt("1,0,0,3,0,2/1,1,1,1,5,1 0 0 s") });
  await app.sow("s4");
  expect(await app.message()).toBe("You sowed pit 4 into the store: a free turn! Your turn.");
  await app.sow("s1");
  expect(await app.message()).toMatch(/^You sowed pit 1 and captured 6 seeds! Pepper sowed pit/);
});

test("a lap drops no seed into the rival's store", async () => {
  const app = await launch({ save: pepperAt("1,1,1,1,1,14/1,1,1,1,1,1 0 0 s") });
  await app.sow("s6");
  expect(await app.counts()).toBe("2,2,2,2,2,1/2,2,2,2,2,2 2 0");
});

test("a last seed facing an empty pit is banked only under empty captures", async () => {
  const position = "1,0,0,0,0,2/0,0,0,0,0,2 0 0 s";
  const previews = [];
  for (const rules of ["kalah", "kalah-empty"]) {
    const app = await launch({ save: pepperAt(position, rules) });
    await app.pit("s1").hover();
    previews.push(await app.page.locator("#message .preview:not(:empty)").textContent());
  }
  expect(previews).toEqual([
    "Pit 1 ends in your pit 2.",
    "Pit 1 ends in your pit 2. It captures 1 seed!",
  ]);
});

test("a free turn that leaves no legal move ends the game", async () => {
  const app = await launch({ save: LAST_MOVE });
  await app.sow("s6");
  expect(await app.phase()).toBe("over");
  expect(await app.message()).toContain(
    "Your row is empty, so the game ends. The 3 seeds left went to Pepper’s store. You win, 26 to 22.",
  );
});

test("a double tap sows once, even at instant speed", async () => {
  const app = await launch();
  await app.pit("s1").dblclick();
  await app.settled();
  await app.page.keyboard.press("u");
  await expect.poll(() => app.counts()).toBe(START);
});

test("taps and keys during Pepper's turn are not kept for later", async () => {
  const app = await launch();
  await app.send({ type: "pause" });
  await app.page.keyboard.press("1");
  await expect.poll(() => app.message()).toContain("Pepper is thinking");
  await app.pit("s2").click({ force: true });
  await app.page.keyboard.press("3");
  expect(await app.phase()).toBe("busy");
  await app.send({ type: "resume" });
  await app.settled();
  await app.page.keyboard.press("u");
  await expect.poll(() => app.counts()).toBe(START);
});

test("undo in the middle of a sowing drops it and Pepper's waiting reply", async () => {
  const app = await launch({ settings: { speed: "slow" } });
  await app.page.keyboard.press("6");
  await expect.poll(() => app.view.table.sowings).toBeGreaterThan(1);
  expect(await app.phase()).toBe("busy");
  await app.page.keyboard.press("u");
  await app.settled();
  expect(await app.counts()).toBe(START);
  // Anything left of the dropped moves would land during this slow one.
  await app.sow("s3");
  expect(await app.counts()).toBe("4,4,0,5,5,5/4,4,4,4,4,4 1 0");
});

test("an instant reply is shown, with the pits that Pepper played", async () => {
  const app = await launch();
  await app.sow("s1");
  const { lastRun, board } = app.view.table;
  expect(await app.counts()).toBe(
    `${board.rows.s}/${board.rows.n} ${board.stores.s} ${board.stores.n}`,
  );
  expect(lastRun.length).toBeGreaterThan(0);
  for (const place of lastRun) {
    expect(await app.pit(place).getAttribute("class")).toContain("played");
  }
});

test("undo after the end takes the result away and leaves the tally", async () => {
  const app = await launch({ save: LAST_MOVE });
  await app.sow("s6");
  await result(app).getByText("1 won of 1").waitFor();
  await app.button("Undo").click();
  await result(app).waitFor({ state: "detached" });
  await app.sow("s6");
  await app.menu("Statistics");
  const figures = await app.page.locator('[data-level="steady"] dd').allTextContents();
  expect(figures).toEqual(["1", "1", "0", "0", "1", "1", "4", "1"]);
});

test("statistics are reset only after a yes", async () => {
  const app = await launch({ save: LAST_MOVE });
  await app.sow("s6");
  await app.menu("Statistics");
  await app.button("Reset statistics").click();
  await app.button("Cancel").click();
  expect(app.view.statistics).toHaveLength(1);
  await app.button("Reset statistics").click();
  await app.button("Reset").click();
  await app.page.locator('[data-level="steady"]').getByText("No games yet").waitFor();
});

test("a hint marks its pit and gives the reason", async () => {
  const app = await launch({ save: pepperAt("1,0,0,0,0,2/1,1,1,1,20,1 0 0 s") });
  await app.page.keyboard.press("h");
  await expect.poll(() => app.message()).toContain("Hint: pit 1 makes a capture.");
  expect(await app.pit("s1").getAttribute("class")).toContain("hinted");
});

test("the keys work with no click first, and focus survives moves and the menu", async () => {
  const app = await launch();
  await app.page.keyboard.press("ArrowRight");
  await app.page.keyboard.press("ArrowRight");
  const place = await focused(app);
  await app.page.keyboard.press("Enter");
  await app.settled();
  expect(app.view.table.canUndo).toBe(true);
  expect(await focused(app)).toBe(place);
  await app.page.keyboard.press("m");
  await app.button("New game").waitFor();
  await app.page.keyboard.press("Escape");
  await expect.poll(() => focused(app)).toBe(place);
});

test("a changed rule waits for a new game, and abandoning asks first", async () => {
  const app = await launch();
  await app.sow("s3");
  const before = await app.counts();
  await app.menu("New game");
  await app.page.getByRole("radio", { name: "5 seeds" }).click();
  await app.button("Start game").click();
  await app.button("Keep playing").click();
  expect(await app.counts()).toBe(before);
  await app.button("Start game").click();
  await app.button("New game").click();
  await expect.poll(() => app.counts()).toBe("5,5,5,5,5,5/5,5,5,5,5,5 0 0");
  await expect.poll(() => app.page.locator("dialog").count()).toBe(0);
});

test("Master is chosen where a game starts, and a hint says when a win is sure", async () => {
  const app = await launch({ save: pepperAt("1,0,0,0,0,2/1,1,1,1,9,1 20 12 s") });
  await app.page.keyboard.press("h");
  await expect.poll(() => app.message()).toContain("you will win.");
  await app.menu("New game");
  await app.page.getByRole("radio", { name: "Master" }).click();
  await app.button("Start game").click();
  await app.page.getByText("I play this board perfectly.").waitFor();
  await app.sow("s1");
  expect(await app.message()).toContain("Pepper sowed");
});

test("on the narrowest phone the hint's tag lies over the tag across from it", async () => {
  const settings = { seeds: 3, level: "gentle" };
  const app = await launch({ size: { width: 320, height: 568 }, settings });
  await app.sow("s6");
  await app.button("Hint").click();
  const hint = app.page.locator('.cell-tag[data-tone="hint"][data-text="Hint"]');
  await hint.waitFor();
  await app.screenshot("hint-tag");
  const layerOf = (tag) => tag.evaluate((element) => Number(getComputedStyle(element).zIndex));
  const played = app.page.locator('.cell-tag[data-tone="played"]:visible').first();
  expect(await layerOf(hint)).toBeGreaterThan(await layerOf(played));
});
