import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { devtoolsOf } from "../page/support/browser";
import { startServer } from "../page/support/online";
import { paste, reviewed, solve, TRAP } from "../page/support/study";
import { allowServiceWorkers, newPhone, newTab, visit } from "./support/phone";
import { BUILT, serveSite } from "./support/site";
import { cacheNames, takenOver } from "./support/versions";

allowServiceWorkers();

test("after one visit every mode works with the host gone", async () => {
  const tab = await visit({ settings: { level: "master" } });
  await takenOver(tab);
  tab.site.close();

  // The first visit's own page has been given the files too.
  await tab.send({ type: "playPepper", board: null });
  await tab.sow("s1");
  expect(tab.view.table.detail.level).toBe("master");
  expect(tab.view.table.sowings).toBeGreaterThan(1);

  await tab.restart();
  await tab.sow(`s${tab.view.table.board.moves[0].pit}`);

  await paste(tab, `${TRAP}\n1`);
  await reviewed(tab);
  expect(tab.view.table.detail.review.moves).toHaveLength(1);

  await tab.menu("Puzzles");
  await tab.button(/^Medium/).tap();
  await tab.page.getByText(/Only one move/).waitFor();
  await solve(tab);

  for (const tile of ["Boss Battle", "Rivals", "Two players", "History", "Settings"]) {
    await tab.menu(tile);
    await tab.page.locator("dialog[open] h2", { hasText: tile }).waitFor();
    while (await tab.page.locator("dialog[open]").count()) await tab.page.keyboard.press("Escape");
  }
});

test("a copy is kept of what mancala-server serves too", async () => {
  const server = await startServer(["--web", BUILT]);
  const tab = await visit({ site: { address: `http://${server.address}/` } });
  await takenOver(tab, BUILT);
  expect((await tab.page.reload()).fromServiceWorker()).toBe(true);
  await tab.sow("s1");
  expect(tab.view.table.sowings).toBeGreaterThan(1);
});

test("nothing is fetched for later until the board is shown", async () => {
  let release = (_?) => {};
  const held = new Promise<undefined>((resolve) => (release = resolve));
  const site = await serveSite({
    alter: (name) => (name.includes("mancala_web_bg") ? held : undefined),
  });
  const phone = await newPhone();
  await phone.clock.install();
  const tab = await newTab(phone);
  await tab.page.goto(site.address, { waitUntil: "domcontentloaded" });
  await phone.clock.runFor(60_000);
  expect(await tab.page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  expect(site.asked).not.toContain("service-worker.js");
  release();
  await takenOver(tab, BUILT);
});

test("the server's own routes and the neighbours' pages are left to the network", async () => {
  const tab = await visit({ site: await serveSite({ path: "/" }) });
  await takenOver(tab);
  const other = await tab.phone.newPage();
  for (const route of ["play", "healthz", "metrics", "beta/index.html"]) {
    const answer = other.waitForResponse(tab.site.address + route);
    await other.goto(tab.site.address + route).catch(() => {});
    expect((await answer).fromServiceWorker()).toBe(false);
    expect(tab.site.asked).toContain(route);
  }
  expect((await other.goto(`${tab.site.address}?from=home`)).fromServiceWorker()).toBe(true);
});

test("files that the browser has evicted are fetched again", async () => {
  const tab = await visit();
  await takenOver(tab);
  const [name] = await cacheNames(tab);
  const count = () =>
    tab.page.evaluate(async (n) => (await (await caches.open(n)).keys()).length, name);
  const whole = await count();
  await tab.page.evaluate((n) => caches.delete(n), name);
  await tab.restart();
  await expect.poll(count).toBe(whole);
});

test("it can be installed from under a path, with icons of the sizes that it names", async () => {
  const { page, site } = await visit();
  const devtools = await devtoolsOf(page);
  const { errors, data, manifest } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ id: site.address, startUrl: site.address, scope: site.address });

  const { icons, display } = JSON.parse(data);
  expect(display).toBe("standalone");
  const apple = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  for (const { src, sizes } of [...icons, { src: apple, sizes: "180x180" }]) {
    const png = readFileSync(join(BUILT, src));
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  const kinds = icons.map(({ sizes, purpose = "any" }) => `${purpose} ${sizes}`);
  expect(kinds).toEqual(expect.arrayContaining(["any 192x192", "any 512x512", "maskable 512x512"]));
});

test("it carries the licences of its own libraries, and of no others", () => {
  const notices = readFileSync(join(BUILT, "THIRD-PARTY-LICENSES.txt"), "utf8");
  for (const name of ["wasm-bindgen", "serde_json", "preact"])
    expect(notices).toContain(`\n${name} v`);
  expect(notices).not.toContain("\ntokio v");
});
