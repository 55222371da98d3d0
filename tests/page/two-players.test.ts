import { expect, test } from "vitest";
import { launch, PHONE } from "./support/app";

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
