/** Waits until every board on the page has its finished picture. */
export const carved = (page) => page.waitForFunction(() => !document.querySelector(".draft"));

export const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** The places that carry a mark such as `landing`. */
export const marked = (page, mark) =>
  page
    .locator(`[data-phase] .${mark}.cell`)
    .evaluateAll((cells) => cells.map(({ dataset }) => dataset.pit ?? dataset.store));

/** Stops the page's clock, so that `page.clock.runFor` steps through a sowing. */
export async function stopClock(page) {
  await carved(page);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** Taps a pit on a stopped clock, and waits until its seeds are in the hand. */
export async function lift(app, place) {
  await app.pit(place).click();
  while ((await app.pit(place).getAttribute("data-count")) !== "0") await app.page.clock.runFor(16);
}

/** From now on, lists each change of a number on the board, as in `s4=5`. */
export async function watchCounts(page) {
  await page.evaluate(() => {
    window.changes = [];
    const note = ({ target: { dataset }, oldValue }) =>
      oldValue !== dataset.count &&
      window.changes.push(`${dataset.pit ?? dataset.store}=${dataset.count}`);
    new MutationObserver((records) => records.forEach(note)).observe(document.body, {
      subtree: true,
      attributeFilter: ["data-count"],
      attributeOldValue: true,
    });
  });
  return () => page.evaluate(() => window.changes);
}
