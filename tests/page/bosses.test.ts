import { expect, test } from "vitest";
import { contestAt, launch, PHONE } from "./support/app";

const battleAt = (boss, position, bossStars = {}) => ({
  mode: "boss",
  boss: { boss, contest: contestAt("rivals", position) },
  bossStars,
});
const sheetText = (app) => app.page.locator("dialog[open]").last().innerText();
const backAtBoard = (app) => expect.poll(() => app.page.locator("dialog").count()).toBe(0);

test("the stars' conditions come before the game, and a locked boss cannot be played", async () => {
  const app = await launch({ size: PHONE, touch: true });
  await app.menu("Boss Battle");
  await app.button("Hazel Locked").click();
  expect(await sheetText(app)).toContain("Beat Pip first.");
  await app.button("Play").click({ force: true });
  await app.button("Back").click();
  expect(app.view.table.mode).toBe("classic");

  await app.button("Meet Pip").click();
  const briefing = await sheetText(app);
  expect(briefing).toContain("Win without undo or hint");
  expect(briefing).toContain("capture 4 or more at once");
  await app.button("Play").click();
  await expect.poll(() => app.counts()).toBe("3,3,3,3/3,3,3,3 0 0");
});

test("beating a boss earns stars and unlocks the next, for good", async () => {
  const app = await launch({ save: battleAt("pip", "1,0,0,1/1,1,3,0 12 5 s") });
  await app.sow("s4");
  const result = app.page.getByRole("region", { name: "Result" });
  expect(await result.locator(".star.earned").count()).toBe(2);
  expect(await app.page.locator(".rival-says").innerText()).toBe("You’re so clever!");

  await app.restart();
  await app.button("Next boss").click();
  await app.button("Play").click();
  await expect.poll(() => app.counts()).toBe("4,4,4,4,4,4/4,4,4,4,4,4 0 0");
  await app.menu("Boss Battle");
  for (const rung of ["Pip 2 of 3 stars", "Hazel 0 of 3 stars", "Lily Locked"]) {
    expect(await app.button(rung).count()).toBe(1);
  }
});

test("a loss offers another try and unlocks nobody", async () => {
  const app = await launch({ save: battleAt("pip", "0,0,0,1/0,0,0,1 10 12 s") });
  await app.sow("s4");
  expect(await app.message()).toContain("Pip wins, 13 to 11.");
  expect(await app.button("Next boss").count()).toBe(0);
  await app.button("Play again").click();
  await expect.poll(() => app.counts()).toBe("3,3,3,3/3,3,3,3 0 0");
});

test("a battle survives a restart and a visit to Classic, and is not dropped unasked", async () => {
  const app = await launch({
    save: battleAt("hazel", "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s", { pip: 1 }),
  });
  await app.sow("s1");
  const battle = await app.counts();
  await app.restart();
  expect(await app.counts()).toBe(battle);
  await app.menu("Classic");
  await expect.poll(() => app.counts()).toBe("4,4,4,4,4,4/4,4,4,4,4,4 0 0");
  await app.menu("Hazel");
  await expect.poll(() => app.counts()).toBe(battle);

  await app.menu("Boss Battle");
  await app.button(/^Pip/).click();
  await app.button("Play").click();
  await app.button("Keep playing").click();
  await app.button("Back").click();
  await app.button("Meet Hazel").click();
  await app.button("Continue").click();
  await backAtBoard(app);
  expect(await app.counts()).toBe(battle);
});

test("every boss has a briefing, and the last win crowns the player", async () => {
  const names = "pip hazel lily bandit bramble tusk bruno juniper moss vesper inky".split(" ");
  const stars = Object.fromEntries(names.map((name) => [name, 3]));
  const grand = "0,0,0,0,0,0,1,1/1,0,0,0,0,0,0,0 48 45 s";
  const app = await launch({ save: battleAt("ember", grand, stars) });
  await app.sow("s8");
  await app.page.getByRole("heading", { name: "You have beaten them all!" }).waitFor();
  await app.button("Bosses").click();
  expect(await sheetText(app)).toContain("36 of 36 stars");
  for (const [index, name] of [...names, "ember"].entries()) {
    await app.button(new RegExp(`^${name}`, "i")).click();
    expect(await sheetText(app)).toContain(`Boss ${index + 1} of 12`);
    await app.button("Back").click();
  }
});
