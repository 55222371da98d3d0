import { expect, test } from "vitest";
import { contestAt, launch } from "./support/app";
import { MANGALA_NEARLY_WON, matchAfter } from "./support/family";
import { pick } from "./support/games";

const standing = (app) => app.page.locator(".match-result").textContent();
const scoreboard = (app) => app.page.locator(".scoreboard > *").allTextContents();

test("a match keeps its score from game to game, and asks before it is given up", async () => {
  const app = await launch({ save: matchAfter(["loss", "tie"]) });
  expect(await scoreboard(app)).toEqual(["½", "1½", "Game 3 of 5"]);
  await app.sow("s6");
  expect(await standing(app)).toBe("After game 3 of 5 The match is level, 1½–1½.");
  await app.page.locator(".result").getByRole("button", { name: "Next game" }).click();
  await expect.poll(() => scoreboard(app)).toEqual(["1½", "1½", "Game 4 of 5"]);

  await app.menu("New game");
  await pick(app, "One game");
  await app.button("Start game").waitFor();
  await pick(app, "Match of five");
  await app.button("Start match").click();
  await app.page.getByText("Abandon the match?").waitFor();
  await app.button("New game").click();
  await expect.poll(() => scoreboard(app)).toEqual(["0", "0", "Game 1 of 5"]);
});

test("the fifth game ends the match, and another can follow", async () => {
  const app = await launch({ save: matchAfter(["loss", "loss", "loss", "tie"]) });
  await app.sow("s6");
  expect(await standing(app)).toContain("Pepper wins the match, 3½–1½.");
  await app.button("New match").click();
  await expect.poll(() => scoreboard(app)).toEqual(["0", "0", "Game 1 of 5"]);
});

test("two players see their match's points, and who cannot be caught", async () => {
  const twoPlayers = {
    series: { layout: { game: "mangala" }, names: { s: "Ada", n: "Bo" }, wins: { s: 2, n: 0 } },
    contest: contestAt("mangala", MANGALA_NEARLY_WON),
    match: { opener: "s", earlier: ["win", "win"] },
  };
  const app = await launch({ save: { mode: "twoPlayers", twoPlayers } });
  await app.sow("s6");
  expect(await standing(app)).toContain("Ada leads 3–0 and cannot be caught.");
  await app.page.locator(".result").getByRole("button", { name: "Next game" }).click();
  await expect
    .poll(() => app.page.locator(".seat").allTextContents())
    .toEqual(["BoYour turn · 0 pts", "Ada3 pts"]);
});
