import { expect, test } from "vitest";
import { inMode } from "./support/game";
import { newPhone, newTab } from "./support/phone";
import { serveSite } from "./support/site";

/** The app, in a tab that was on a blank page before it. */
async function arrive() {
  const [tab, site] = await Promise.all([newTab(await newPhone()), serveSite()]);
  await tab.page.goto(site.address);
  await tab.boardShown();
  return tab;
}

/** The page may be gone before it answers. */
const go = (tab, by) => tab.page.evaluate((by) => history.go(by), by).catch(() => {});

/** Waits until so many sheets are open and the page has come to rest on that history entry. */
function rests(tab, sheets, depth) {
  const state = () => [document.querySelectorAll("dialog[open]").length, history.state?.depth];
  return expect.poll(() => tab.page.evaluate(state)).toEqual([sheets, depth]);
}

async function leaves(tab) {
  await go(tab, -1);
  await tab.page.waitForURL("about:blank");
}

test("Back closes one sheet at a time, leaves a screen, and then leaves the page", async () => {
  const tab = await arrive();
  await tab.button("Tutorial").tap();
  await inMode(tab, "tutorial");
  await tab.menu("Settings");
  await rests(tab, 2, 1);
  for (const sheets of [1, 0]) {
    await go(tab, -1);
    await rests(tab, sheets, 1);
  }
  await inMode(tab, "tutorial");
  await go(tab, -1);
  await inMode(tab, "classic");
  await rests(tab, 0, 0);
  await leaves(tab);
});

test("a sheet that is closed by its button, a reload or a link leaves no step behind", async () => {
  const tab = await arrive();
  for (const close of [
    () => tab.button("Close").tap(),
    () => tab.restart(),
    () => tab.page.evaluate(() => location.assign("#nonsense")),
  ]) {
    await tab.button("Home").tap();
    await rests(tab, 1, 1);
    await close();
    await rests(tab, 0, 0);
  }
  await leaves(tab);
});

test("Forward is not turned back, and costs no further press of Back", async () => {
  const tab = await arrive();
  await tab.button("Home").tap();
  await rests(tab, 1, 1);
  await go(tab, -1);
  await rests(tab, 0, 0);
  await go(tab, 1);
  await rests(tab, 0, 1);
  await leaves(tab);
});
