import { expect, test } from "vitest";
import { allowServiceWorkers, newPhone, newTab, visit } from "./support/phone";
import { PLAIN_HOST, serveSite } from "./support/site";
import { look, nextVersion, takenOver, versionIn, versionOf } from "./support/versions";

allowServiceWorkers();

const fetchedFrom = (site) => [
  ...new Set(site.asked.flatMap((name) => /words_([a-z]+)-/.exec(name)?.[1] ?? [])),
];
const speaks = (tab, tag) => tab.page.locator(`html[lang="${tag}"]`).waitFor();

const keeps = (tab, tag) =>
  expect
    .poll(() => tab.page.evaluate(() => navigator.serviceWorker.controller?.scriptURL))
    .toContain(`language=${tag}`);

async function openSettings(tab, [home, settings]) {
  await tab.button(home).tap();
  await tab.button(settings).tap();
}

test("the offline copy has the languages that have been used, through an update", async () => {
  const tab = await visit({ context: { locale: "tr-TR" } });
  await keeps(tab, "tr");
  expect(fetchedFrom(tab.site)).toEqual(["tr"]);
  await openSettings(tab, ["Menü", "Ayarlar"]);
  await tab.page.locator("select").selectOption("fr");
  await keeps(tab, "fr");
  await tab.page.locator("select").selectOption("en");
  await keeps(tab, "en");

  tab.site.folder = await nextVersion();
  await look(tab);
  await takenOver(tab);
  expect(fetchedFrom(tab.site)).toEqual(["tr", "fr"]);
  tab.site.close();
  await tab.restart();
  expect(await versionOf(tab)).toBe(versionIn(tab.site.folder));
  await tab.menu("Settings");
  await tab.page.locator("select").selectOption("fr");
  await speaks(tab, "fr");
  await tab.page.locator("select").selectOption("");
  await speaks(tab, "tr");
});

test("a language that cannot be fetched is not taken up, and the app still opens offline", async () => {
  const tab = await visit();
  await takenOver(tab);
  tab.site.close();
  await tab.menu("Settings");
  await tab.page.getByLabel("Language").selectOption("ru");
  await tab.page.getByText("That language could not be fetched").waitFor();
  await expect.poll(() => tab.page.getByLabel("Language").inputValue()).toBe("");
  await tab.restart();
  await speaks(tab, "en");
  tab.errors.length = 0;
});

test("a launch that cannot get its language goes on in English", async () => {
  const tab = await visit({
    site: await serveSite({ host: PLAIN_HOST }),
    settings: { language: "ru" },
  });
  await speaks(tab, "ru");
  tab.site.alter = (name) => (name.includes("words_") ? null : undefined);
  await tab.restart();
  await tab.page.getByText("That could not be loaded").waitFor();
  await tab.sow("s3");
  expect(await tab.message()).toContain("You sowed pit 3");
  tab.errors.length = 0;
});

test("a launch that fails says so in the device's language", async () => {
  const site = await serveSite({ alter: (name) => (name.endsWith(".js") ? null : undefined) });
  const tab = await newTab(await newPhone({ context: { locale: "ar-EG" } }));
  await tab.page.goto(site.address);
  const screen = tab.page.locator('#halt[lang="ar"]');
  expect(await screen.textContent()).toMatch(/^[^a-z]+$/i);
  expect(await screen.evaluate((it) => getComputedStyle(it).direction)).toBe("rtl");
  tab.errors.length = 0;
});
