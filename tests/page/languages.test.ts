import { expect, test } from "vitest";
import { DESKTOP, launch, PHONE, pepperAt } from "./support/app";

const MARKS = /[\u200e\u200f\u061c\u2066-\u2069]/;

const languageOf = ({ page }) =>
  page.evaluate(() => [document.documentElement.lang, document.documentElement.dir]);

/** The middle of each of `selectors`, as fractions of the board's slab. */
function placesOn({ page }, selectors) {
  return page.evaluate((all) => {
    const slab = document.querySelector(".slab").getBoundingClientRect();
    return all.flatMap((selector) => {
      const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
      return [(x + width / 2 - slab.x) / slab.width, (y + height / 2 - slab.y) / slab.height];
    });
  }, selectors);
}

test("the page names its language and direction", async () => {
  const app = await launch();
  expect(await languageOf(app)).toEqual(["en", "ltr"]);
  await app.page.goto(`${app.page.url()}?pseudo`);
  await app.page.getByRole("button", { name: "Ħóóɱéé" }).waitFor();
  expect(await languageOf(app)).toEqual(["en-XA", "ltr"]);
  expect(await languageOf(await launch({ pseudo: "rtl" }))).toEqual(["ar-XB", "rtl"]);
});

test.for([PHONE, DESKTOP])(
  "right to left, the page turns and the board does not: %j",
  async (size) => {
    const [english, turned] = [await launch({ size }), await launch({ size, pseudo: "rtl" })];
    const places = ['[data-pit="s1"]', '[data-pit="s6"]', '[data-pit="n1"]', '[data-store="s"]'];
    expect(await placesOn(turned, places)).toEqual(
      (await placesOn(english, places)).map((fraction) => expect.closeTo(fraction, 1)),
    );
    const menuOf = async (app) => (await app.button("Home").boundingBox()).x;
    expect(await menuOf(english)).toBeGreaterThan(size.width / 2);
    expect(await menuOf(turned)).toBeLessThan(size.width / 2);

    await turned.page.keyboard.press("ArrowRight");
    await turned.page.keyboard.press("ArrowRight");
    expect(await turned.page.evaluate(() => document.activeElement.dataset.pit)).toBe("s2");
  },
);

test("right to left, the arrow that means back points right", async () => {
  const app = await launch({ pseudo: "rtl" });
  await app.menu("Settings");
  const arrow = app.button("Back").locator(".icon");
  expect(await arrow.evaluate((icon) => new DOMMatrix(getComputedStyle(icon).transform).a)).toBe(
    -1,
  );
});

test("an Arabic name is isolated in the message line, whose text has no mark", async () => {
  const app = await launch();
  const layout = { game: "classic", seeds: 4, emptyCaptures: false };
  await app.send({ type: "playTwoPlayers", layout, names: { s: "ليلى", n: "Ada" } });
  await expect.poll(() => app.message()).toBe("ليلى goes first.");
  expect(await app.page.locator("#message bdi").allTextContents()).toEqual(["ليلى"]);
  await app.sow("s1");
  expect(await app.message()).toBe("ليلى sowed pit 1. Ada to move.");
});

test("a record written right to left has no invisible mark, and is still yours when opened", async () => {
  const app = await launch({ pseudo: "rtl", save: pepperAt("0,0,0,0,0,1/1,0,0,0,0,0 25 21 s") });
  await app.sow("s6");
  await app.button("Review").click();
  await app.button("Record and options").click();
  const record = await app.page.getByRole("textbox").inputValue();
  expect(record).toContain(`[North "${app.say("Pepper (Steady)")}"]`);
  expect(record).not.toMatch(MARKS);

  const english = await launch();
  const bytes = [...new TextEncoder().encode(record)];
  await english.send({ type: "review", request: { kind: "record", bytes } });
  expect(english.view.table.detail.reader).toBe("s");
});

test("dates are the device's while no language has been chosen", async () => {
  const context = { locale: "de-DE", timezoneId: "UTC" };
  const app = await launch({ save: pepperAt("0,0,0,0,0,1/1,0,0,0,0,0 30 16 s"), context });
  await app.sow("s6");
  await app.menu("History");
  expect(await app.page.locator(".history li").innerText()).toContain("15.01.2027, 08:00");
});

test("on a small phone on its side, longer words leave the board its size", async () => {
  const heightIn = async (pseudo) => {
    const app = await launch({ size: { width: 568, height: 320 }, pseudo });
    await app.button("Tutorial").waitFor();
    await app.screenshot(`sideways-${pseudo}`);
    return (await app.page.locator(".play-board").boundingBox()).height;
  };
  expect(await heightIn("rtl")).toBeGreaterThan(0.95 * (await heightIn()));
});

test.for([
  ["tr-TR", "tr"],
  ["tl-PH", "fil"],
  ["pt-CV", "pt"],
  ["de-DE", "en"],
])("a device in %s is spoken to in %s", async ([locale, tag]) => {
  expect(await languageOf(await launch({ context: { locale } }))).toEqual([tag, "ltr"]);
});

test("Settings changes the language at once, and a launch then loads that one alone", async () => {
  const app = await launch();
  await app.sow("s3");
  await app.menu("Settings");
  await app.page.getByLabel("Language").selectOption({ label: "العربية" });
  await expect.poll(() => languageOf(app)).toEqual(["ar", "rtl"]);
  const words = () => app.page.locator("h2, #message .told, .cell-name").allTextContents();
  await expect.poll(async () => (await words()).join()).not.toMatch(/[a-z]/i);

  const fetched = [];
  app.page.on("response", (response) => fetched.push(response.text()));
  await app.restart();
  expect(await languageOf(app)).toEqual(["ar", "rtl"]);
  const catalogues = (await Promise.all(fetched)).filter((text) => text.includes("app-name="));
  expect(catalogues).toHaveLength(1);
});

test("a position's counts can be typed in Arabic digits", async () => {
  const app = await launch();
  await app.menu("Set up a position");
  await app.page.locator(".editor input").first().fill("١٢");
  expect(await app.page.locator(".editor input").first().inputValue()).toBe("12");
});

test("Kazakh has its dates, though Chromium has none for it", async () => {
  const save = pepperAt("0,0,0,0,0,1/1,0,0,0,0,0 30 16 s");
  const app = await launch({ save, context: { locale: "kk-KZ", timezoneId: "UTC" } });
  await app.sow("s6");
  await app.button("Мәзір").click();
  await app.button("Тарих").click();
  await app.page.getByText("15.01.2027, 08:00").waitFor();
});
