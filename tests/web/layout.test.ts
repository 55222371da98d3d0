// The fixture of the store's layout. Every later version must open a database like this one.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../page/support/paths";
import { newPhone, visit } from "./support/phone";
import { serveSite } from "./support/site";

const FOLDER = join(ROOT, "tests/released/fixtures/folder");
const NAMES = ["save.json", "preferences.json", "history/000000.jsonl"];

function layOutVersion1(texts) {
  const request = indexedDB.open("mancala /games/mancala/", 1);
  request.onupgradeneeded = () => {
    const files = request.result.createObjectStore("files");
    for (const [name, text] of texts) files.put(new TextEncoder().encode(text), name);
    request.result.createObjectStore("stamp").put("1-2-3-4 7", "stamp");
  };
  return new Promise((resolve) => request.addEventListener("success", () => resolve(null)));
}

test("a store of version 1 opens with its settings, statistics and history", async () => {
  const [site, phone] = await Promise.all([serveSite(), newPhone()]);
  const earlier = await phone.newPage();
  await earlier.goto(`${site.address}icons/icon.svg`);
  const texts = NAMES.map((name) => [name, readFileSync(join(FOLDER, name), "utf8")]);
  await earlier.evaluate(layOutVersion1, texts);
  await earlier.close();

  const tab = await visit({ site, phone, settings: null });
  expect(tab.view.notices).toEqual([]);
  expect(tab.view.settings).toMatchObject({ seeds: 5, theme: "dark", first: "pepper" });
  expect(tab.view.statistics[0]).toMatchObject({ level: "gentle", won: 2, bestMargin: 34 });
  await tab.menu("History");
  await tab.page.locator(".history li button").first().waitFor();
});
