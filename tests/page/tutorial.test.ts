import { expect, test } from "vitest";
import { contestAt, launch, PHONE, pepperAt } from "./support/app";
import { carved } from "./support/board";

const told = (app, words) => expect.poll(() => app.message()).toContain(words);

test("by touch, a newcomer to Rivals errs, tries again and meets the first boss", async () => {
  const app = await launch({ size: { width: 320, height: 568 }, touch: true });
  await app.menu("Rivals");
  await app.button("Tutorial").tap();
  await told(app, "Choose any of your gold pits");
  await carved(app.page);
  await app.screenshot("tutorial-1");
  await app.sow("s2");
  await app.button("Next").tap();

  await told(app, "you move again");
  await app.sow("s5");
  await told(app, "The last pearl fell in Pepper’s pit 3, not in your store.");
  await app.screenshot("tutorial-2");
  await app.button("Try again").tap();
  await told(app, "Try pit 4");
  await app.sow("s4");
  await app.button("Next").tap();

  await told(app, "captures all that lies across");
  await app.sow("s2");
  await told(app, "captured 8 pearls");
  await app.screenshot("tutorial-3");
  await app.button("Next").tap();

  await told(app, "You have 21");
  await app.sow("s6");
  await told(app, "You have 22, short of 25.");
  await app.button("Try again").tap();
  await told(app, "Try pit 1");
  await app.sow("s1");
  await app.screenshot("tutorial-4");
  await app.button("Meet the first boss").tap();
  await app.button("Play").tap();
  await expect.poll(() => app.view.table.detail.boss).toBe(app.view.bosses[0].boss);
});

test("the offer on Classic teaches Classic to its ending, by keys alone, and leads to a game", async () => {
  const app = await launch();
  await told(app, "Get the most seeds into your gold store.");
  await app.button("Tutorial").press("Enter");
  const lessons = { Sow: 1, "Free turn": 4, Capture: 2, "The end": 6, Win: 1 };
  for (const [lesson, pit] of Object.entries(lessons)) {
    await app.page.locator(".rival-title b", { hasText: lesson }).waitFor();
    await app.page.locator('[data-phase="ready"]').waitFor();
    expect(app.view.table.board).toMatchObject({ variant: "kalah", counters: "seeds" });
    await app.page.keyboard.press(`${pit}`);
    await app.page.locator(".button.primary:focus").waitFor();
    if (lesson === "The end") expect(await app.counts()).toBe("0,0,0,0,0,0/0,0,0,0,0,0 26 22");
    if (lesson === "Win") await app.page.locator(".result", { hasText: "you kept all" }).waitFor();
    await app.page.keyboard.press("Enter");
  }
  await expect.poll(() => app.counts()).toBe("4,4,4,4,4,4/4,4,4,4,4,4 0 0");
  expect(app.view.table.mode).toBe("classic");
});

test("the offer covers nothing, takes no keys, and is not made twice", async () => {
  const app = await launch({ size: PHONE });
  const offer = await app.button("Tutorial").boundingBox();
  const board = await app.page.locator("[data-phase]").boundingBox();
  expect(offer.y).toBeGreaterThanOrEqual(board.y + board.height);
  await app.page.keyboard.press("3");
  await expect.poll(() => app.counts()).toBe("4,4,0,5,5,5/4,4,4,4,4,4 1 0");
  await app.button("Tutorial").click();
  await app.button("Leave").click();
  await app.button("Undo").waitFor();
  expect(await app.button("Tutorial").count()).toBe(0);
});

test("a restart keeps the lesson, and leaving goes back to the game that was in play", async () => {
  const app = await launch({ save: pepperAt("1,0,3,2/2,3,0,4 5 4 s", "rivals") });
  await app.menu("Tutorial");
  await told(app, "Choose any");
  await app.sow("s1");
  await app.button("Next").click();
  await told(app, "Find the pit");
  await app.restart();
  await app.page.getByText("Step 2 of 4").waitFor();
  await app.button("Leave").click();
  await expect.poll(() => app.counts()).toBe("1,0,3,2/2,3,0,4 5 4");
  await app.menu("Tutorial");
  await app.page.getByText("Step 2 of 4").waitFor();
});

test("the last button leads back to a game against Pip that is in play", async () => {
  const pip = contestAt("rivals", "3,3,3,3/3,3,3,3 0 0 s");
  pip.game.pits = [2];
  const { game } = contestAt("rivals", "2,0,0,1,2,1/1,0,1,3,0,1 21 15 s");
  const tutorial = { lesson: "win", game, missed: false, cameFrom: "boss" };
  const app = await launch({
    save: { mode: "tutorial", tutorial, boss: { boss: "pip", contest: pip } },
  });
  await app.sow("s1");
  await app.button("Meet the first boss").click();
  await app.button("Continue").click();
  await expect.poll(() => app.counts()).toBe("3,0,4,4/3,3,3,3 1 0");
});

test("resetting the statistics does not bring the offer back", async () => {
  const app = await launch({ save: pepperAt("0,0,0,0,0,1/1,0,0,0,0,0 30 16 s") });
  await app.sow("s6");
  await app.menu("Statistics");
  await app.button("Reset statistics").click();
  await app.button("Reset").click();
  await expect.poll(() => app.view.statistics).toEqual([]);
  await app.restart();
  await app.button("Undo").waitFor();
  expect(await app.button("Tutorial").count()).toBe(0);
});

test("a second Enter while the briefing is loading opens no second one", async () => {
  const { game } = contestAt("rivals", "2,0,0,1,2,1/1,0,1,3,0,1 21 15 s");
  const tutorial = { lesson: "win", game, missed: false, cameFrom: "classic" };
  const app = await launch({ save: { mode: "tutorial", tutorial } });
  const held = [];
  await app.page.route("**/assets/briefing-*.js", (route) => held.push(route));
  await app.restart();
  await expect.poll(() => held.length).toBe(1);
  await app.sow("s1");
  await app.page.locator(".button.primary:focus").waitFor();
  await app.page.keyboard.press("Enter");
  await app.page.keyboard.press("Enter");
  await held[0].fallback();
  await app.page.locator(".sheet-foot .primary").first().waitFor();
  expect(await app.page.locator("dialog").count()).toBe(1);
});
