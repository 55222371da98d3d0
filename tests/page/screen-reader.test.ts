import { expect, test } from "vitest";
import { launch } from "./support/app";

/** Records each sentence that is added to a live region and not hidden from a screen reader. */
function listen(page) {
  return page.evaluate(() => {
    window.heard = [];
    const hear = (node) => {
      const element = node instanceof Element ? node : node.parentElement;
      const isLive = element?.closest('[role="status"], [role="alert"], [aria-live]');
      const text = node.textContent.trim();
      if (isLive && text && !element.closest('[aria-hidden="true"]')) window.heard.push(text);
    };
    new MutationObserver((changes) => {
      for (const { type, target, addedNodes } of changes) {
        for (const node of type === "characterData" ? [target] : addedNodes) hear(node);
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

/** Waits until the last thing heard matches, and returns all since the last call. */
async function heardUpTo(page, ending) {
  await page.waitForFunction(
    (source) => new RegExp(source).test(window.heard.at(-1)),
    ending.source,
  );
  return page.evaluate(() => window.heard.splice(0));
}

test("a whole game is played from the accessibility tree, each move heard once and in order", async () => {
  const app = await launch({ settings: { speed: "fast" }, context: { reducedMotion: "reduce" } });
  const { page } = app;
  await listen(page);
  const pitsHeard = [];
  for (let heard = []; !/ to \d+\.$/.test(heard.at(-1) ?? ""); ) {
    const pit = page.getByRole("button", { name: /^Your pit/, disabled: false }).last();
    const number = (await pit.ariaSnapshot()).match(/Your pit (\d)/)[1];
    await pit.press("Enter");
    heard = await heardUpTo(page, /^Your turn\.$| to \d+\.$/);
    expect(heard[0]).toMatch(new RegExp(`^You sowed pit ${number}`));
    expect(heard.slice(1, -1).map((sentence) => sentence.slice(0, 12))).toSatisfy(
      (middle) => middle.length === 0 || middle.join() === "Pepper sowed",
    );
    for (const sentence of heard.slice(0, -1)) {
      pitsHeard.push(...sentence.match(/pits? (\d(?:(?:, | and )\d\b)*)/)[1].match(/\d/g));
    }
  }
  expect(pitsHeard).toHaveLength(app.view.table.sowings);

  await page.keyboard.press("b");
  const [board] = await heardUpTo(page, /store/);
  const { s, n } = app.view.table.board.stores;
  expect(board).toMatch(new RegExp(`Your store: ${s} seeds.*Pepper, store: ${n} seeds`));
  await page.getByRole("button", { name: "Play again" }).press("Enter");
  expect((await heardUpTo(page, /^Your turn/)).length).toBe(1);
});
