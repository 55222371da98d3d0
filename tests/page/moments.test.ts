import { expect, test } from "vitest";
import { contestAt, launch, PHONE, pepperAt } from "./support/app";

const WON = "0,0,0,0,0,1/1,0,0,0,0,0 30 16 s";
const LOST = "0,0,0,0,0,1/1,0,0,0,0,0 16 30 s";
const PIP = {
  mode: "boss",
  boss: { boss: "pip", contest: contestAt("rivals", "2,0,0,1/1,1,1,0 12 6 s") },
};

/** Ends the game by `pit`, and notes from then on each celebration that comes and how it goes. */
async function end(pit, options) {
  const app = await launch({ size: PHONE, touch: true, ...options });
  await app.page.addInitScript(watch);
  await app.restart();
  await app.sow(pit);
  await app.page.locator(".result").waitFor();
  return app;
}

function watch() {
  window.moments = new Set();
  new MutationObserver(() => {
    for (const { className } of document.querySelectorAll(".confetti, .fanfare")) {
      window.moments.add(className);
    }
  }).observe(document, { subtree: true, childList: true });
  // Here a celebration lasts until it is skipped.
  const wait = window.setTimeout;
  window.setTimeout = (run, millis) => (millis > 2000 ? 0 : wait(run, millis));
}

const moments = (app) => app.page.evaluate(() => [...window.moments].sort());
const mainButtons = (app) => app.page.locator(".button.primary").allTextContents();

test("a win throws seeds once, and not again for whoever comes back to it", async () => {
  const app = await end("s6", { save: pepperAt(WON) });
  expect(await moments(app)).toEqual(["confetti"]);
  expect(await mainButtons(app)).toEqual(["Play again"]);
  await app.restart();
  await app.page.locator(".result.won").waitFor();
  expect(await moments(app)).toEqual([]);
});

test("a loss is not celebrated, and its main button leads to the lesson", async () => {
  const app = await end("s6", { save: pepperAt(LOST) });
  expect(await moments(app)).toEqual([]);
  expect(await mainButtons(app)).toEqual(["See the lesson"]);
  await app.button("See the lesson").tap();
  await app.page.locator('[data-mode="review"]').waitFor();
});

test("a beaten boss has a fanfare, and the tap that skips it presses nothing", async () => {
  const app = await end("s4", { save: PIP });
  expect(await moments(app)).toEqual(["confetti", "fanfare"]);
  expect(await app.page.locator(".fanfare .star.earned").count()).toBe(2);
  const { x, y } = await app.button("Play again").boundingBox();
  await app.page
    .locator(".fanfare:not([data-held-off])")
    .tap({ position: { x: x + 20, y: y + 20 } });
  await app.page.locator(".fanfare").waitFor({ state: "detached" });
  expect(await app.page.locator(".confetti").count()).toBe(0);
  expect(await app.page.locator(".result h2").textContent()).toBe("You beat Pip!");
});

test("a third win in a row has a fanfare, which any key skips", async () => {
  const counts = { played: 2, won: 2, tied: 0, lost: 0, streak: 2, bestStreak: 2 };
  const statistics = [{ level: "steady", board: null, ...counts, bestMargin: 4, unaidedWins: 2 }];
  const app = await end("s6", { save: { ...pepperAt(WON), statistics } });
  await app.page.locator(".fanfare", { hasText: "3 wins in a row!" }).waitFor();
  await app.page.keyboard.press("Shift");
  await app.page.locator(".fanfare").waitFor({ state: "detached" });
  await app.page.locator(".result", { hasText: "3 wins in a row!" }).waitFor();
});

test("from the last move, Tab goes to the result", async () => {
  const app = await launch({ save: pepperAt("1,0,0,0,0,0/0,0,0,0,1,0 30 16 s") });
  await app.pit("s1").press("Enter");
  await app.page.locator(".result").waitFor();
  await app.page.keyboard.press("Tab");
  expect(await app.page.locator(".result :focus").count()).toBe(1);
});

test("under reduced motion the card says it all", async () => {
  const app = await end("s4", { save: PIP, context: { reducedMotion: "reduce" } });
  expect(await app.page.locator(".result .star.earned").count()).toBe(2);
  expect(await moments(app)).toEqual([]);
});

test.for([
  [320, 568],
  [568, 320],
  [820, 1180],
  [1280, 800],
])(
  "at %i by %i the board stays in sight and lies as it did, in the result and the review",
  async ([width, height]) => {
    const app = await launch({ size: { width, height }, save: pepperAt(LOST) });
    const isUpright = () => app.page.locator(".play-board .board.upright").count();
    const inPlay = await isUpright();
    expect(inPlay).toBe(Number(height > width));
    await app.sow("s6");
    await app.page.locator("[data-result] .result").waitFor();
    const hidden = () =>
      app.page.locator(".play-board .cell").evaluateAll(
        (cells) =>
          cells.filter((cell) => {
            const box = cell.getBoundingClientRect();
            const above = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
            return above !== cell || Math.min(box.width, box.height) < 24;
          }).length,
      );
    await expect.poll(hidden).toBe(0);
    expect(await isUpright()).toBe(inPlay);
    await app.button("See the lesson").click();
    await app.page.locator(".review-card").waitFor();
    await expect.poll(hidden).toBe(0);
    expect(await isUpright()).toBe(inPlay);
  },
);

test("a boss who was beaten before has a fanfare only for a new star", async () => {
  const again = await end("s4", { save: { ...PIP, bossStars: { pip: 2 } } });
  expect(await moments(again)).toEqual(["confetti"]);
  const better = await end("s4", { save: { ...PIP, bossStars: { pip: 1 } } });
  await better.page.locator(".fanfare", { hasText: "A new star!" }).waitFor();
});
