import { expect, test } from "vitest";
import { PSEUDO } from "../../ui/src/strings/pseudo";
import { DESKTOP, launch, PHONE } from "./support/app";
import {
  blankButtons,
  labels,
  mirrored,
  offScreen,
  setTextSize,
  texts,
  violations,
} from "./support/audit";
import { ALIASES } from "./support/friend";
import * as tours from "./tours";

const TOURS = Object.entries(tours);
const SMALLEST = { width: 320, height: 568 };
const LONG = { timeout: 600_000 };

/** Walks a tour, and returns every fault that `inspect` finds, with the screen that it is on. */
async function faultsOf([name, tour], options, inspect) {
  const faults = [];
  const context = { reducedMotion: "reduce" };
  await tour.walk(
    (own) => launch({ ...own, ...options, context }),
    async (app, screen) => {
      await inspect(
        app.page,
        async (condition, check) => {
          // A call-out that is fading has too little contrast.
          await app.page.locator(".board-call").first().waitFor({ state: "detached" });
          // Two frames, so that the board has met its new size.
          await app.page.evaluate(
            () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
          );
          await app.screenshot(`${name}-${screen}-${condition}`);
          faults.push(...(await check()).map((fault) => `${screen}, ${condition}: ${fault}`));
        },
        app,
      );
    },
  );
  return faults;
}

/** A player's long name ends in an ellipsis by design, and the server draws these at random. */
const MAY_BE_SHORTENED = [
  ...ALIASES.map(PSEUDO.rtl.transform),
  ...Object.values(
    import.meta.glob("../../ui/src/strings/*/aliases.ftl", {
      query: "?raw",
      import: "default",
      eager: true,
    }),
  ).flatMap((source) => source.match(/(?<=\] ).*/g)),
];

const cutTexts = async (page) =>
  (await texts(page))
    .filter(({ cut, text }) => cut && !MAY_BE_SHORTENED.includes(text))
    .map(({ text }) => `cut off: ${text}`);

/** What the page shows or says in Latin letters, beside what the tour has typed. */
async function englishOf(page, [, { typed = [] }]) {
  const all = [...(await texts(page)).map(({ text }) => text), ...(await labels(page))];
  return all.filter((text) =>
    /[a-z]{2}/i.test(typed.reduce((rest, own) => rest.replaceAll(own, ""), text)),
  );
}

test.for(TOURS)(
  "%s meets WCAG 2.2 AA in both themes and at 200 percent text",
  LONG,
  async (tour) => {
    const faults = await faultsOf(tour, { size: DESKTOP }, async (page, under) => {
      const audit = async () => [...(await violations(page)), ...(await cutTexts(page))];
      const light = async () => {
        await page.setViewportSize(DESKTOP);
        await page.emulateMedia({ colorScheme: "light" });
        await under("light", audit);
      };
      const dark = async () => {
        await page.setViewportSize(PHONE);
        await page.emulateMedia({ colorScheme: "dark" });
        await under("dark", audit);
        await setTextSize(page, 200);
        await under("large", () => cutTexts(page));
        await setTextSize(page, 100);
      };
      // Each change of size carves the board again, so the size in hand comes first.
      const isWide = page.viewportSize().width === DESKTOP.width;
      for (const look of isWide ? [light, dark] : [dark, light]) await look();
    });
    expect(faults).toEqual([]);
  },
);

test.for(TOURS)(
  "%s is whole and all in the catalogue, in a longer language that runs right to left",
  LONG,
  async (tour) => {
    const faults = await faultsOf(tour, { size: PHONE, pseudo: "rtl" }, (page, under) =>
      under("rtl", async () => {
        return [
          ...(await englishOf(page, tour)).map((text) => `not in the catalogue: ${text}`),
          ...(await cutTexts(page)),
          ...(await offScreen(page)).map((element) => `off the screen: ${element}`),
          ...(await mirrored(page)).map((name) => `mirrored: ${name}`),
        ];
      }),
    );
    expect(faults).toEqual([]);
  },
);

/** The longest language and Arabic, unless LANGUAGES lists others. */
const LANGUAGES = (process.env.LANGUAGES ?? "fr,ar").split(",");

test.for(TOURS)("%s is whole on the smallest phone in other languages", LONG, async (tour) => {
  const faults = await faultsOf(tour, { size: SMALLEST }, async (page, under, app) => {
    const speak = async (language) => {
      await app.send({ type: "changeSettings", changes: { language } });
      await page.locator(`html[lang="${language ?? "en"}"]`).waitFor();
    };
    // Only the board, Home and Settings can be open while the language changes. A banner keeps its words.
    const sheets = await page.locator("dialog[open] :is(h2, .banner)").allTextContents();
    const canChange = sheets.every((title) => ["Home", "Settings"].includes(title));
    // A lone word may be the name of a key or a language.
    const english = (await englishOf(page, tour)).filter((text) => /[a-z] [a-z]/.test(text));
    const leftBehind = async () =>
      (await englishOf(page, tour)).filter((text) => english.includes(text));
    for (const language of LANGUAGES) {
      await speak(language);
      await under(language, async () => [
        ...(await cutTexts(page)),
        ...(await offScreen(page)).map((element) => `off the screen: ${element}`),
        ...(await mirrored(page)).map((name) => `mirrored: ${name}`),
        ...(await blankButtons(page)).map((name) => `blank: ${name}`),
        ...(language === "ar" && canChange ? await leftBehind() : []).map(
          (text) => `in English: ${text}`,
        ),
      ]);
    }
    // The tour finds its way by the English words.
    await speak(null);
  });
  expect(faults).toEqual([]);
});

test("the audit notices a nameless button and a label that is cut off", async () => {
  const { page } = await launch();
  await page.evaluate(() => {
    document.querySelector(".play-tools").append(document.createElement("button"));
    Object.assign(document.querySelector(".brand").style, {
      width: "40px",
      overflow: "hidden",
      whiteSpace: "nowrap",
    });
  });
  expect((await violations(page)).join()).toContain("button-name");
  expect(await cutTexts(page)).toEqual(["cut off: Mancala"]);
});

test("the audit notices a button off the screen and a mirrored board", async () => {
  const { page } = await launch();
  await page.evaluate(() => {
    document.querySelector(".play-menu button").style.transform = "translateX(100px)";
    document.querySelector(".board").style.direction = "rtl";
  });
  expect(await offScreen(page)).toContainEqual(expect.stringContaining("aria-keyshortcuts"));
  expect(await cutTexts(page)).toContain("cut off: Home");
  expect(await mirrored(page)).toEqual([expect.stringContaining("board")]);
});
