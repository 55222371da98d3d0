import { expect, test } from "vitest";
import { contestAt, launch, PHONE } from "./support/app";

async function start(app, gold) {
  await app.menu("Two players");
  await app.page.getByLabel("Gold player").fill(gold);
  await app.page.getByLabel("Blue player").fill("Bo");
  await app.page.getByRole("radio", { name: "Rivals" }).click();
  await app.button(/^Sprint/).click();
  await app.button("Start game").click();
  await expect.poll(() => app.page.locator("dialog").count()).toBe(0);
}

test("two players take turns on the same keys, undo, restart and have a rematch", async () => {
  const app = await launch();
  await start(app, "Ada");
  expect(await app.message()).toBe("Ada goes first.");
  await app.page.keyboard.press("1");
  await app.settled();
  expect(await app.message()).toBe("Ada sowed pit 1. Bo to move.");
  expect(await app.page.locator(".seat.lit").textContent()).toBe("BoYour turn");
  await app.page.keyboard.press("1");
  await app.settled();
  expect(await app.counts()).toBe("0,4,4,4/0,4,4,4 0 0");
  await app.page.keyboard.press("u");
  await expect.poll(() => app.counts()).toBe("0,4,4,4/3,3,3,3 0 0");

  await app.restart();
  expect([await app.counts(), await app.message()]).toEqual(["0,4,4,4/3,3,3,3 0 0", "Bo to move."]);
  await app.playOut();
  await app.button("Rematch").click();
  await expect.poll(() => app.message()).toBe("Bo goes first.");
});

test("on a phone the far player's name faces them, and a name stays text", async () => {
  const app = await launch({ size: PHONE, touch: true });
  await start(app, "<b>{ $x }</b>");
  expect(await app.message()).toBe("<b>{ $x }</b> goes first.");
  const turned = (side) =>
    app.page
      .locator(`[data-seat="${side}"]`)
      .evaluate((seat) => new DOMMatrix(getComputedStyle(seat).transform).a === -1);
  expect([await turned("s"), await turned("n")]).toEqual([false, true]);
  await app.sow("s1");
  await app.screenshot("two-players");
  await app.sow("n1");
  expect(await app.counts()).toBe("0,4,4,4/0,4,4,4 0 0");
});

/** Gold wins with pit 4. */
function seriesOf(s, n) {
  const series = {
    layout: { game: "rivals", board: "sprint" },
    names: { s, n },
    wins: { s: 1, n: 0 },
  };
  const contest = contestAt("rivals", "1,0,0,1/1,1,3,0 12 5 s");
  return { mode: "twoPlayers", twoPlayers: { series, contest } };
}

test("a finished game shows both scores, and the series outlasts a visit to Classic", async () => {
  const app = await launch({ save: seriesOf("Ada", "Bo") });
  const seats = () => app.page.locator(".seat").allTextContents();
  await app.sow("s4");
  expect(await seats()).toEqual(["BoNo wins", "Ada2 wins"]);
  await app.menu("Classic");
  await expect.poll(seats).toEqual([]);
  await app.restart();
  await app.menu("Two players");
  await expect.poll(seats).toEqual(["BoNo wins", "Ada2 wins"]);
});

test("a new series asks before it wipes the score", async () => {
  const app = await launch({ save: seriesOf("Ada", "Bo") });
  await app.sow("s4");
  await app.menu("New game");
  await app.button("Start game").click();
  await app.page.getByText("The score of 2 to 0 will be lost.").waitFor();
  expect(app.view.table.detail.wins).toEqual({ s: 2, n: 0 });
  await app.button("New series").click();
  await expect.poll(() => app.view.table.detail.wins).toEqual({ s: 0, n: 0 });
});

test("a player named You is spoken of by name", async () => {
  const app = await launch({ save: seriesOf("You", "Bo") });
  expect(await app.message()).toBe("You goes first.");
  await app.sow("s4");
  expect(await app.message()).toContain("You wins, 13 to 5.");
});

test.each(["light", "dark"])("a long name keeps to one line, in %s", async (theme) => {
  const [s, n] = ["WWWWWWWWWWWWWWWW", "Wolfeschlegelste"];
  const size = { width: 320, height: 568 };
  const app = await launch({ size, touch: true, settings: { theme }, save: seriesOf(s, n) });
  const strays = (selector, holder) =>
    app.page.locator(selector).evaluateAll(
      (names, holder) =>
        names.map((name) => {
          const [own, room] = [name, name.closest(holder)].map((one) =>
            one.getBoundingClientRect(),
          );
          const isOneLine = own.height < 2 * Number.parseFloat(getComputedStyle(name).fontSize);
          // Edges that meet differ by a rounding while the sheet slides in.
          return !isOneLine || Math.max(room.left - own.left, own.right - room.right) > 0.5;
        }),
      holder,
    );
  expect(await strays(".seat b", ".seat")).toEqual([false, false]);
  await app.sow("s4");
  await app.screenshot(`long-names-${theme}`);
  await app.menu("History");
  await app.page.locator(".history li").waitFor();
  await app.screenshot(`long-names-history-${theme}`);
  const names = await strays(".history-players span, .history-score small", "button");
  expect(names).toEqual([false, false, false, false]);
});
