// The five games' own boards: what is loaded, what fits, and where a tap lands.

import { expect, test } from "vitest";
import { launch } from "./support/app";
import { offScreen, texts, violations } from "./support/audit";
import { carved, marked, middleOf } from "./support/board";
import { CROWDED, gameAt } from "./support/family";
import { liftThumb } from "./support/thumb";

const SMALL = { width: 320, height: 568 };
const SIDEWAYS = { width: 568, height: 320 };
const GAMES = Object.keys(CROWDED);

/** From the next launch on, lists the craft of each board that a frame could show, if it is finished. */
const watchBoards = (page) =>
  page.addInitScript(() => {
    window.boards = new Set();
    new MutationObserver(() => {
      const board = document.querySelector(".play-board .board");
      const state = board?.querySelector(".plain") ? "plain" : "finished";
      if (board?.dataset.craft) window.boards.add(`${board.dataset.craft} ${state}`);
      else if (board) window.boards.add("usual");
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });

test("a game's board is loaded only for that game, and is the first board that is seen", async () => {
  const app = await launch();
  const loaded = new Set();
  app.page.on("request", (request) => {
    const name = request
      .url()
      .match(new RegExp(`assets/(${GAMES.join("|")}|family|games|match)`))?.[1];
    if (name) loaded.add(name);
  });
  await watchBoards(app.page);
  const boards = () => app.page.evaluate(() => [...window.boards]);
  await app.restart();
  expect([...loaded]).toEqual([]);

  await app.send({ type: "playGame", choice: { game: "congkak" } });
  await app.pit("n7").waitFor();
  expect(await boards()).toEqual(["usual", "congkak finished"]);
  await app.restart();
  expect(await boards()).toEqual(["congkak finished"]);
  expect([...loaded].sort()).toEqual(["congkak", "family", "games", "match"]);
});

test.each(GAMES)("%s fits the smallest phone either way up", async (game) => {
  const app = await launch({ size: SMALL, save: gameAt(game, CROWDED[game]) });
  for (const size of [SMALL, SIDEWAYS]) {
    await app.page.setViewportSize(size);
    await app.page.locator(size === SMALL ? ".board.upright" : ".board:not(.upright)").waitFor();
    await carved(app.page);
    const boxes = await app.page
      .locator(".slab, .cell, .cell-badge, .cell-plaque")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    expect(boxes.filter(({ top, bottom }) => top < 0 || bottom > size.height)).toEqual([]);
    expect(await offScreen(app.page)).toEqual([]);
    expect((await texts(app.page)).filter(({ cut }) => cut)).toEqual([]);
    await app.screenshot(`${game}-${size.width}x${size.height}`);
  }
});

const FULL = "1,3,2,12,33,2,9,2,5/11,10,x,1,4,14,0,5,7 26 15 s";

/** The next pit that the page asks to sow. */
const nextSown = (app) =>
  new Promise((resolve) => {
    app.onCommand = ({ type, pit }) => type === "sow" && resolve(pit);
  });

test.each([SMALL, SIDEWAYS])(
  "in Toguz Kumalak at $width by $height, no touch lands on the wrong pit",
  async (size) => {
    const app = await launch({ size, touch: true, save: gameAt("toguz", FULL) });
    await app.page.evaluate(() => {
      window.touched = [];
      const note = (event) => {
        event.stopPropagation();
        window.touched.push(event.target.dataset.pit ?? event.target.dataset.store);
      };
      window.watching = new AbortController();
      const options = { capture: true, signal: window.watching.signal };
      document.querySelector(".board").addEventListener("click", note, options);
    });
    const aimed = [];
    for (let pit = 1; pit <= 9; pit++) {
      const place = `s${pit}`;
      const strip = await app.pit(place).boundingBox();
      expect(Math.min(strip.width, strip.height)).toBeGreaterThanOrEqual(40);
      const { x, y, width, height } = await app.pit(place).locator(".cell-ring").boundingBox();
      // Two opposite corners of the slot as it is drawn.
      for (const [right, down] of [
        [2, 2],
        [width - 2, height - 2],
      ]) {
        await app.page.touchscreen.tap(x + right, y + down);
        aimed.push(place);
      }
    }
    expect(await app.page.evaluate(() => window.touched)).toEqual(aimed);

    await app.page.evaluate(() => window.watching.abort());
    const sown = nextSown(app);
    await liftThumb(app.page);
    const badge = middleOf(await app.pit("s8").locator(".cell-badge").boundingBox());
    await app.page.touchscreen.tap(badge.x, badge.y);
    expect(await sown).toBe(8);
  },
);

test("Toguz Kumalak shows and says odd and even, and the key 9 sows the ninth pit", async () => {
  const app = await launch({ size: SMALL, save: gameAt("toguz", CROWDED.toguz) });
  const odd = (await marked(app.page, "odd")).filter((place) => place.length > 1);
  expect(odd).toEqual(["s1", "s2", "s5", "s7", "s9", "n1", "n4", "n8", "n9"]);
  for (const name of ["Your pit 5: 33 balls, odd", "Your pit 4: 12 balls, even"]) {
    expect(await app.button(name).count()).toBe(1);
  }
  await app.page.keyboard.press("b");
  expect(await app.page.locator(".board [aria-live]").textContent()).toContain(
    "Pepper, from pit 1: 11, 10, tuzdyk, 1, 4, 16, 0, 5, 7. Pepper, kazan: 15 balls, target 82.",
  );
  expect(await violations(app.page)).toEqual([]);
  const sown = nextSown(app);
  await app.page.keyboard.press("9");
  expect(await sown).toBe(9);
});
