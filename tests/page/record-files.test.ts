import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { launch } from "./support/app";
import { paste } from "./support/study";

const SMALLEST = { width: 320, height: 568 };

function fixture(name) {
  const url = new URL(`../../crates/rules/tests/records/cases/${name}`, import.meta.url);
  return readFileSync(url, "utf8").replaceAll("\r\n", "\n");
}

const rows = (app) => app.page.locator(".game-list li button");

test("an OGN file is listed, and its game is saved as OGN again", async () => {
  const app = await launch();
  const file = fixture("two-games.ogn");
  await paste(app, file);
  await rows(app).first().getByText("Kofi Mensah won").waitFor();
  await rows(app).getByText("Zoë").click();
  await app.button("Game 2 of 2").waitFor();

  await app.button("Record and options").click();
  expect(await app.page.getByRole("textbox").inputValue()).toContain('[Rules "oware"]');
  await app.page.getByRole("radio", { name: "OGN" }).check();
  const saving = app.page.waitForEvent("download");
  await app.button("Save").click();
  const download = await saving;
  expect(download.suggestedFilename()).toBe("game.ogn");
  expect(readFileSync(await download.path(), "utf8")).toBe(
    file.slice(file.lastIndexOf("[Variant")),
  );
});

test("a slip in OGN or Toguz notation is explained in words", async () => {
  const app = await launch();
  await paste(app, "1. 98(10) 11(10)\n2. 75(22)");
  const says = (words) => app.page.getByRole("alert").getByText(words).waitFor();
  await says("Line 2, move 3, at “75(22)”: The check digit is wrong. The last ball from pit 7");
  for (const [text, words] of [
    ["1. 98(12)", "After this move it holds 10."],
    ["1. 98X", "This move makes no tuzdyk."],
    ["1. E+2", "This move captures nothing."],
    ["1. E C", "It is North’s move"],
  ]) {
    await app.page.getByRole("textbox").fill(text);
    await app.button("Open").click();
    await says(words);
  }
});

test("any of 5,000 games is found on the smallest phone, fifty rows at a time", async () => {
  const app = await launch({ size: SMALLEST });
  const game = (_, index) =>
    `[White "Player${index + 1}"]\n[Black "<b>Aru</b>"]\n[Annotator "${"-".repeat(200)}"]\n\n1. 76(10) 1-0\n\n`;
  const buffer = Buffer.from(Array.from({ length: 5000 }, game).join(""));
  await app.menu("History");
  await app.button("Open a record").click();
  const chooser = app.page.waitForEvent("filechooser");
  await app.button("Choose a file").click();
  await (await chooser).setFiles({ name: "games.pgn", mimeType: "text/plain", buffer });

  await app.page.getByText("5,000 games").waitFor();
  expect(await rows(app).count()).toBe(50);
  await app.button("Next page").click();
  await rows(app).first().getByText("Player51 vs").waitFor();
  await app.page.getByRole("searchbox").fill("player4321");
  await app.page.getByText("1 game", { exact: true }).waitFor();
  await rows(app).getByText("<b>Aru</b>").click();

  await app.button("Game 4,321 of 5,000").waitFor();
  await app.restart();
  await app.button("Game 4,321 of 5,000").click();
  await app.page.getByText("Page 87 of 100").waitFor();
  const chosen = await app.page.locator(".game-list [aria-current]").boundingBox();
  expect(chosen.y).toBeGreaterThan(0);
  expect(chosen.y + chosen.height).toBeLessThan(SMALLEST.height);
  expect(chosen.x + chosen.width).toBeLessThan(SMALLEST.width);
});
