import { expect, test } from "vitest";
import { launch, PHONE, pepperAt } from "./support/app";
import { gameCard, onBoard } from "./support/games";

const SMALLEST = { width: 320, height: 568 };

async function openHome(app) {
  await app.button("Home").click();
  await app.page.locator(".today-card b:not(:empty)").nth(3).waitFor();
}

const today = (app, kind) => app.page.locator(".today-card", { hasText: kind });

test("on the smallest phone, both main games and every way to play are in sight", async () => {
  const app = await launch({ size: SMALLEST });
  await openHome(app);
  const ways = ["Classic", "Rivals", "Play a friend", "Online", "Boss", "Two", "Puzzles", "Coach"];
  for (const name of [...ways, "New game", "Settings", "Statistics", "History"]) {
    const isReached = await app.button(new RegExp(`^${name}`)).evaluate((button) => {
      const { left, right, bottom } = button.getBoundingClientRect();
      return button.contains(document.elementFromPoint((left + right) / 2, bottom - 2));
    });
    expect(isReached, name).toBe(true);
  }
});

test("games in play are small boards, those that wait come first, and each is gone back to", async () => {
  const app = await launch({ size: PHONE });
  const begin = async (command, mode) => {
    await app.send(command);
    await onBoard(app, mode);
    await app.pit("s1").click();
    await expect.poll(() => app.view.table.sowings).toBeGreaterThan(0);
  };
  await begin({ type: "playBoss", boss: "pip" }, "boss");
  await app.settled();
  const boss = await app.counts();
  await begin({ type: "playGame", choice: { game: "oware" } }, "oware");
  await begin({ type: "playGame", choice: { game: "toguz" } }, "toguz");
  await begin(
    { type: "byMessage", request: { kind: "start", game: { game: "oware" } } },
    "byMessage",
  );

  await openHome(app);
  const games = () =>
    app.page.locator(".game-tile").evaluateAll((all) => all.map((it) => it.dataset.game));
  expect((await games()).slice(0, 5)).toEqual(["byMessage", "classic", "rivals", "oware", "toguz"]);
  expect(await gameCard(app, "byMessage").textContent()).toContain("Ready to send");
  await app.button("Show 1 more").click();
  const seeds = await gameCard(app, "boss").locator(".near.pit .cell-count").allTextContents();
  expect(seeds.join()).toBe(boss.split("/")[0]);
  await gameCard(app, "boss").click();
  await expect.poll(() => app.counts()).toBe(boss);
});

test("today's puzzle, the next boss and the next lesson are each one tap from Home", async () => {
  const app = await launch({ size: PHONE, save: { bossStars: { pip: 2 } } });
  await openHome(app);
  expect(await today(app, "Next boss").textContent()).toContain("Hazel 2 of 36 stars");
  await today(app, "Next boss").click();
  await app.page.getByRole("heading", { name: "Hazel the Squirrel" }).waitFor();
  await app.button("Back").click();
  await today(app, "Today’s puzzle").click();
  await onBoard(app, "puzzle");
  await app.page.getByText("Daily puzzle").waitFor();
  await openHome(app);
  await today(app, "Count to the last seed").click();
  await onBoard(app, "practice");
});

test("a finished game gives Home a rating, and its tile offers another", async () => {
  const app = await launch({ save: pepperAt("0,0,0,0,0,1/1,0,0,0,0,0 30 16 s") });
  await openHome(app);
  expect(await today(app, "Your rating").textContent()).toContain("None yet");
  await gameCard(app, "classic").click();
  await onBoard(app, "classic");
  await app.sow("s6");
  await openHome(app);
  expect(await today(app, "Your rating").textContent()).toContain("≈16 · Classic");
  await gameCard(app, "classic").click();
  await app.page.getByRole("radio", { name: "Gentle", checked: true }).waitFor();
});

test("from a review, New game offers Pepper's levels", async () => {
  const app = await launch({ save: pepperAt("0,0,0,0,0,1/1,0,0,0,0,0 16 30 s") });
  await app.sow("s6");
  await app.button("See the lesson").click();
  await onBoard(app, "review");
  await app.menu("New game");
  await app.page.getByRole("radio", { name: "Sharp" }).click();
  await app.button("Start game").click();
  await app.page.getByText("Sharp · Classic").waitFor();
});
