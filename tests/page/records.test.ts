import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { launch, PHONE, pepperAt } from "./support/app";
import { paste, reviewed, says, TRAP } from "./support/study";

const DAY = 24 * 60 * 60 * 1000;
const ABROAD = { locale: "en-GB", timezoneId: "America/Los_Angeles" };

const heading = (app, text) => app.page.locator(".review-header").getByText(text).waitFor();

async function record(app) {
  await app.button("Record and options").click();
  return app.page.getByRole("textbox").inputValue();
}

test("a bad record is refused in words, and a good one is saved and opened again", async () => {
  const app = await launch();
  await paste(app, "\n1. 33");
  await app.page.getByText("Line 2, move 2, at “33”: South’s pit 3 is empty.").waitFor();
  for (const [text, words] of [
    ["4 4 0 5 5 5 1 4 4 4 4 4 4 0", "A position is two rows, two stores and who moves, as in"],
    ['[Variant "Bao"]\n1. 1 2', "Line 1, at “Bao”: The rules must be"],
    ["1. 36 21\n30-18", "The moves give a score of 2–1."],
    ["1. 36 (1. 2", "no closing parenthesis"],
  ]) {
    await app.page.getByRole("textbox").fill(text);
    await app.button("Open").click();
    await app.page.getByRole("alert").getByText(words).waitFor();
  }
  const chooser = app.page.waitForEvent("filechooser");
  await app.button("Choose a file").click();
  const buffer = Buffer.from(`\ufeff[South "<b>Ada</b>"]\n${TRAP}\n1 {<i>oops</i>} 1`, "utf16le");
  await (await chooser).setFiles({ name: "game.mancala", mimeType: "text/plain", buffer });
  await reviewed(app);

  await app.restart();
  await app.button("Record and options").click();
  const download = app.page.waitForEvent("download");
  await app.button("Save").click();
  const saved = readFileSync(await (await download).path(), "utf8");
  expect(saved).toContain('[South "<b>Ada</b>"]\n\n1. 1 {<i>oops</i>} 1\n');
});

test("each game of a file is opened, with its own date and ending", async () => {
  const app = await launch({ size: PHONE, touch: true, context: ABROAD });
  const second = '[South "Bo"] [Date "spring 1987"] [Result "1-0"] [Termination "time forfeit"]';
  await paste(app, `[Date "2019.03.02"]\n${TRAP}\n1. 1 1\n\n${second}\n${TRAP}\n1. 2`);
  await app.page.getByRole("button", { name: "2 Mar 2019" }).click();
  await heading(app, "2 Mar 2019");
  await app.button("Game 1 of 2").click();
  await app.page.getByRole("button", { name: "Bo won" }).click();
  await heading(app, "spring 1987");
  await says(app, "North ran out of time, and Bo won.");
  expect(await record(app)).toContain('[South "Bo"]');
});

test("a review opened from the result card on a later day has the game's date", async () => {
  const time = Date.UTC(2027, 0, 15, 20);
  const save = pepperAt("0,0,0,0,0,1/1,0,0,0,0,0 30 16 s");
  const app = await launch({ save, time, context: ABROAD });
  await app.sow("s6");
  await app.button("Review").waitFor();
  app.options.time += DAY;
  await app.restart();
  await app.button("Review").click();
  await heading(app, "15 Jan 2027");
  expect(await record(app)).toContain('[Date "2027.01.15"]');
});

test("a player named You is spoken of by name", async () => {
  const app = await launch();
  await paste(app, `[South "Ada"] [North "You"]\n${TRAP}\n1 1`);
  await reviewed(app);
  await app.button("Next move").click();
  await says(app, "You’s pit 1 was threatening a capture");
});

test("a record that the app saved still speaks to its player", async () => {
  const app = await launch();
  await paste(app, `[South "You"] [North "Pepper (Steady)"]\n${TRAP}\n1 1`);
  await reviewed(app);
  await app.button("Next move").click();
  await says(app, "Your pit 1");
});
