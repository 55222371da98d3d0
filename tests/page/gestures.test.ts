import { describe, expect, test } from "vitest";
import { contestAt, launch, pepperAt } from "./support/app";
import { doubleTapAt, liftThumb, middleOf, tapAt, touch } from "./support/thumb";

const LAST_MOVE = "0,0,0,0,0,1/1,0,0,0,2,0 25 19 s";

const onPhone = (options) => launch({ size: { width: 375, height: 667 }, touch: true, ...options });
const dialogs = (app) => app.page.locator("dialog[open]");
const ready = (app, mode) => app.page.locator(`[data-mode="${mode}"] [data-phase="ready"]`);

/** Starts counting the clicks that reach the page. */
async function countClicks({ page }) {
  await page.evaluate(() => {
    window.clicks = 0;
    window.countClick ??= () => window.clicks++;
    document.addEventListener("click", window.countClick, true);
  });
  return () => page.evaluate(() => window.clicks);
}

/** Double taps `target`. The second tap falls once `next` is on screen, and must reach nothing. */
async function doubleTap(app, target, gap, next) {
  const point = await middleOf(target);
  const clicks = await countClicks(app);
  await doubleTapAt(app.page, point, gap, () => next.waitFor());
  expect(await clicks()).toBe(1);
}

test("a tap on the dimmed board closes a sheet and sows nothing", async () => {
  const app = await launch({ size: { width: 1400, height: 700 }, touch: true });
  const { x, y, width, height } = await app.pit("s1").boundingBox();
  await app.page.keyboard.press("?");
  const sheet = await middleOf(dialogs(app)).then(() => dialogs(app).boundingBox());
  const point = { x: x + 4, y: y + height / 2 };
  expect(point.x).toBeLessThan(Math.min(sheet.x, x + width));
  await tapAt(app.page, point);
  await dialogs(app).waitFor({ state: "detached" });
  expect([await app.phase(), app.view.table.sowings]).toEqual(["ready", 0]);
});

test("a tap outside a question closes only the question", async () => {
  const app = await onPhone();
  await app.sow("s1");
  await app.button("Home").tap();
  await app.button("New game").tap();
  const back = await middleOf(app.button("Back"));
  await app.button("Start game").tap();
  await middleOf(app.button("Keep playing"));
  await tapAt(app.page, back);
  await expect
    .poll(() => dialogs(app).locator("h2").allTextContents())
    .toEqual(["Home", "Classic"]);
});

describe.for([120, 250])("taps %i ms apart", (gap) => {
  test("on Play again start a game and sow nothing", async () => {
    const app = await onPhone({ save: pepperAt(LAST_MOVE) });
    await app.sow("s6");
    await doubleTap(app, app.button("Play again"), gap, ready(app, "classic"));
    expect(app.view.table.sowings).toBe(0);
  });

  test("on Rematch start a game and sow nothing", async () => {
    const series = {
      layout: { game: "classic", seeds: 4, emptyCaptures: false },
      names: { s: "Ada", n: "Bo" },
      wins: { s: 0, n: 0 },
    };
    const twoPlayers = { series, contest: contestAt("kalah", LAST_MOVE) };
    const app = await onPhone({ save: { mode: "twoPlayers", twoPlayers } });
    await app.sow("s6");
    await doubleTap(app, app.button("Rematch"), gap, ready(app, "twoPlayers"));
    expect(app.view.table.sowings).toBe(0);
  });

  test("on the Classic tile sow nothing", async () => {
    const app = await onPhone();
    await app.button("Home").tap();
    await doubleTap(app, app.button(/^Classic/), gap, app.page.locator("body:not(:has(dialog))"));
    expect(app.view.table.sowings).toBe(0);
  });

  test("on Meet Pip and on Play neither skip the briefing nor ask for a hint", async () => {
    const app = await onPhone();
    await app.menu("Boss Battle");
    await doubleTap(app, app.button("Meet Pip"), gap, app.page.locator(".briefing"));
    await doubleTap(app, app.page.locator(".sheet-foot .primary").last(), gap, ready(app, "boss"));
    expect(app.view.table.hint.kind).toBe("none");
  });

  test("on a grade and on Next neither give a puzzle away nor skip one", async () => {
    const app = await onPhone();
    await app.menu("Puzzles");
    await doubleTap(app, app.button(/^Hard/), gap, ready(app, "puzzle"));
    expect(app.view.table.detail.status.kind).toBe("solving");
    while (app.view.table.detail.status.kind !== "solved") {
      await app.button("Show me").tap();
      await liftThumb(app.page);
      await app.settled();
    }
    await doubleTap(app, app.button("Next"), gap, app.button("Skip"));
  });

  test("on a puzzle's Try again do not show the answer", async () => {
    const app = await onPhone();
    await app.menu("Puzzles");
    await app.button(/^Hard/).tap();
    await ready(app, "puzzle").waitFor();
    while (app.view.table.detail.status.kind !== "wrong") {
      const { board } = app.view.table;
      await app.sow(`${board.turn}${board.moves[0].pit}`);
    }
    await doubleTap(app, app.button("Try again"), gap, app.button("Show me"));
    expect(app.view.table.detail.status.kind).toBe("solving");
  });

  test("on the tutorial's Next stay in the tutorial", async () => {
    const app = await onPhone();
    await app.button("Tutorial").tap();
    await ready(app, "tutorial").waitFor();
    await app.sow("s2");
    await doubleTap(app, app.button("Next"), gap, ready(app, "tutorial"));
    expect(app.view.table.detail).toMatchObject({ kind: "tutorial", number: 2 });
  });

  test("on History's Delete open no game", async () => {
    const app = await onPhone({ save: pepperAt(LAST_MOVE) });
    await app.sow("s6");
    await app.menu("History");
    await doubleTap(app, app.button("Delete"), gap, app.page.locator("dialog.question"));
    await doubleTap(app, app.button("Delete"), gap, app.page.locator(".history-empty"));
    expect(app.view.table.mode).toBe("classic");
  });

  test("on Undo undo twice", async () => {
    const app = await onPhone();
    for (const pit of ["s3", "s1"]) await app.sow(pit);
    await doubleTapAt(app.page, await middleOf(app.button("Undo")), gap);
    await expect.poll(() => app.counts()).toBe("4,4,4,4,4,4/4,4,4,4,4,4 0 0");
  });

  test("on the two sides of the line between two pits sow both", async () => {
    const app = await onPhone();
    const { x, y, width, height } = await app.pit("s3").boundingBox();
    const [first, edge] = [Date.now(), { x: x + width / 2, y: y + height }];
    await tapAt(app.page, { ...edge, y: edge.y - 12 }, first);
    await app.page.locator('[data-phase="ready"] [data-store="s"][data-count="1"]').waitFor();
    await tapAt(app.page, { ...edge, y: edge.y + 12 }, first + gap);
    await expect.poll(() => app.view.table.sowings).toBeGreaterThan(1);
  });
});

test("a double click with a mouse is one press too", async () => {
  const app = await launch({ save: pepperAt(LAST_MOVE) });
  await app.sow("s6");
  const clicks = await countClicks(app);
  await app.button("Play again").dblclick({ delay: 80 });
  await ready(app, "classic").waitFor();
  expect([await clicks(), app.view.table.sowings]).toEqual([1, 0]);
});

test("a finger that went down on one screen presses nothing on the next", async () => {
  const app = await onPhone();
  const point = await middleOf(app.button("Home"));
  const [clicks, first] = [await countClicks(app), Date.now()];
  await touch(app.page, "touchStart", point, first);
  await app.page.keyboard.press("m");
  await app.button("Close").waitFor();
  await touch(app.page, "touchEnd", point, first + 50);
  expect([await clicks(), await dialogs(app).count()]).toEqual([0, 1]);
});

test("Escape held down closes one sheet", async () => {
  const app = await launch();
  await app.menu("Settings");
  for (let repeats = 0; repeats < 3; repeats++) await app.page.keyboard.down("Escape");
  expect(await dialogs(app).locator("h2").allTextContents()).toEqual(["Home"]);
});

test("a tap that missed its button can be put right at once", async () => {
  const app = await onPhone();
  await app.sow("s3");
  await middleOf(app.button("Hint"));
  const { x, y, width } = await app.button("Hint").boundingBox();
  const first = Date.now();
  await tapAt(app.page, { x: x + width / 2, y: y - 24 }, first);
  await tapAt(app.page, { x: x + width / 2, y: y + 4 }, first + 200);
  await app.page.locator(".hinted").waitFor();
});

test("a finger that went down on one game's pit sows nothing in the next", async () => {
  const app = await onPhone();
  const point = await middleOf(app.pit("s3"));
  const [clicks, first] = [await countClicks(app), Date.now()];
  await touch(app.page, "touchStart", point, first);
  await app.send({ type: "playAgain" });
  await touch(app.page, "touchEnd", point, first + 50);
  expect([await clicks(), app.view.table.sowings]).toEqual([0, 0]);
});

test("the second half of a double tap does not seek in a review's graph", async () => {
  const app = await onPhone({ save: pepperAt("1,2,0,1,7,0/1,0,0,2,2,2 16 14 s") });
  await app.playOut();
  await app.button("Review").tap();
  const point = await middleOf(app.page.locator('.graph[aria-busy="false"]'));
  const { at } = app.view.table.detail;
  // A button that lies over the graph, and goes when it is pressed.
  await app.page.evaluate(() => {
    const cover = document.body.appendChild(document.createElement("button"));
    Object.assign(cover.style, { position: "fixed", inset: 0, width: "100%", zIndex: 9 });
    cover.onclick = () => cover.remove();
  });
  await doubleTapAt(app.page, point, 150);
  await app.send({ type: "listBoards" });
  expect(app.view.table.detail.at).toBe(at);
});
