// What a player sees and hears of a move.

import { stopClock } from "./board";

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
