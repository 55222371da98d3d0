import { contestAt } from "./app";
import { stopClock } from "./board";

/** A save whose game of `variant` against Pepper began at `position`, and has had `pits` sown. */
export function gameAt(variant, position, pits = []) {
  const contest = contestAt(variant, position);
  contest.game.pits = pits;
  return { mode: variant, [variant]: { level: "gentle", contest } };
}

export const CROWDED = {
  oware: "1,4,0,13,2,5/2,1,0,6,3,1 6 4 s",
  toguz: "1,3,0,12,33,2,9,2,5/11,10,x,1,4,16,0,5,7 26 15 s",
  mangala: "1,4,0,9,2,5/2,1,0,6,3,1 10 4 s",
  avalanche: "1,4,0,9,2,5/2,1,0,6,3,1 10 4 s",
  congkak: "7,7,0,12,2,5,1/2,1,0,16,3,7,7 19 9 s",
};

/** What the preview says while the pointer rests on a pit. */
export async function previewOf(app, place) {
  await app.pit(place).hover();
  return app.page.locator("#message.previewing .preview").textContent();
}

/** Runs a stopped clock until `selector` finds something. */
export async function runUntil({ page }, selector, step = 150) {
  while ((await page.locator(selector).count()) === 0) await page.clock.runFor(step);
}

/**
 * Stops the clock, and from now on lists the board's call-outs, the pits that flare, and each
 * sentence that is added for a screen reader.
 */
export async function witness({ page }) {
  await stopClock(page);
  await page.evaluate(() => {
    const seen = { calls: [], flares: [], told: [] };
    window.seen = seen;
    const note = (added) => {
      if (added.matches?.(".board-call")) seen.calls.push(added.textContent);
      if (added.matches?.(".cell-ripple.captured")) seen.flares.push(added.parentNode.dataset.pit);
      if (added.matches?.(".told > span:not([aria-hidden])"))
        seen.told.push(added.textContent.trim());
    };
    new MutationObserver((records) => {
      for (const { addedNodes } of records) addedNodes.forEach(note);
    }).observe(document.body, { subtree: true, childList: true });
  });
  return () => page.evaluate(() => window.seen);
}

/** Sows on a stopped clock, runs it until the turn is back or the game over, and lists what was seen. */
export async function watchMove(app, place) {
  const seen = await witness(app);
  await app.pit(place).click();
  await runUntil(app, '[data-phase="ready"], [data-phase="over"]', 500);
  return seen();
}
