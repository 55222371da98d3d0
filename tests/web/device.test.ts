// What the page asks of the browser round it.

import { expect, test } from "vitest";
import { move, playTwo } from "./support/game";
import { newPhone, visit } from "./support/phone";

const MAY_CLEAR = "This browser may clear your games";

/** A phone whose browser gives lasting storage once the page's `grants` is set. */
async function phoneThatCountsRequests() {
  const phone = await newPhone();
  await phone.addInitScript(() => {
    window.requests = 0;
    navigator.storage.persist = async () => ++window.requests > 0 && window.grants === true;
  });
  return phone;
}

test("lasting storage is asked for at the first move, and a refusal is told once, after a game", async () => {
  const tab = await visit({ phone: await phoneThatCountsRequests() });
  const [requests, told] = [
    () => tab.page.evaluate(() => window.requests),
    tab.page.getByText(MAY_CLEAR),
  ];
  await playTwo(tab, 3);
  expect(await requests()).toBe(0);
  await move(tab);
  expect([await requests(), await told.count()]).toEqual([1, 0]);
  await tab.playOut();
  await told.waitFor();
  await tab.screenshot("web-fleeting");

  await tab.restart();
  await tab.send({ type: "undo" });
  await tab.playOut();
  await tab.menu("Settings");
  await tab.button("Ask the browser to keep them").tap();
  await tab.page.getByText("The browser said no.").waitFor();
  expect(await told.count()).toBe(0);
  await tab.screenshot("web-settings");
  await tab.page.evaluate(() => Object.assign(window, { grants: true }).name);
  await tab.button("Ask the browser to keep them").tap();
  await tab.page.getByText("stay until you clear its data").waitFor();
});

test("the browser keeps its own keys, wears the theme's colour, and runs no stray script", async () => {
  const tab = await visit();
  const isLeftAlone = (key) =>
    tab.page.evaluate(
      (key) =>
        dispatchEvent(
          new KeyboardEvent("keydown", { key, ctrlKey: key.length === 1, cancelable: true }),
        ),
      key,
    );
  for (const key of ["F5", "r", "f", "p", "n", "o", "w"])
    expect(await isLeftAlone(key), key).toBe(true);
  expect(await isLeftAlone("z")).toBe(false);

  const colour = () => tab.page.locator("meta[name=theme-color]").getAttribute("content");
  expect(await colour()).toBe("#f1e4cb");
  await tab.send({ type: "changeSettings", changes: { theme: "dark" } });
  await expect.poll(colour).toBe("#1d1510");

  await tab.page.evaluate(() => {
    document.head.append(
      Object.assign(document.createElement("script"), { text: "window.ran = true" }),
    );
  });
  expect(await tab.page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => tab.errors.join()).toContain("Content Security Policy");
  tab.errors.length = 0;
  expect(tab.site.asked.filter((name) => name.includes("mancala_web_bg"))).toHaveLength(1);
});
