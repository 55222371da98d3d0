import { expect, test } from "vitest";
import { PASSWORD, startServer } from "../page/support/online";
import { halted, move, press } from "./support/game";
import { newPhone, newTab, visit } from "./support/phone";
import { serveSite } from "./support/site";
import { inWorker, watchedSite } from "./support/worker";

const isModule = (name) => /mancala_web_bg.*xz$/.test(name);

test("whichever file of the launch fails to come, the page says so and can try again", async () => {
  const site = await serveSite();
  const tab = await newTab(await newPhone());
  for (const alter of [
    (name) => (/index-.*js$/.test(name) ? null : undefined),
    (name, bytes) => (/index-.*js$/.test(name) ? bytes.subarray(0, 9000) : undefined),
    (name) => (/index-.*css$/.test(name) ? null : undefined),
    (name) => (/\/en-.*js$/.test(name) ? null : undefined),
    (name, bytes) => (name.endsWith(".js") && bytes.includes("storeFailure") ? null : undefined),
    (name) => (isModule(name) ? null : undefined),
    (name, bytes) => (isModule(name) ? bytes.subarray(0, 9000) : undefined),
  ]) {
    site.alter = alter;
    await tab.page.goto(site.address);
    await halted(tab, "Mancala did not finish loading");
  }
  await tab.screenshot("web-not-loaded");
  site.alter = undefined;
  await press(tab, "Try again");
  await tab.settled();
  expect(tab.errors.splice(0).join()).toContain("404");
});

test("a browser without what the app needs is told that it is too old", async () => {
  const tab = await newTab(
    await newPhone({ size: { width: 320, height: 568 }, context: { colorScheme: "dark" } }),
  );
  await tab.page.addInitScript(() => Object.assign(WebAssembly, { validate: () => false }));
  await tab.page.goto((await serveSite()).address);
  await halted(tab, "This browser cannot run Mancala");
  await tab.screenshot("web-too-old");
});

test("a panic in the middle of a command is told, and the game is as it was", async () => {
  const server = await startServer();
  const tab = await visit({
    site: await watchedSite(),
    settings: { server: `ws://${server.address}/play` },
  });
  await move(tab);
  const counts = await tab.counts();
  // Signing up takes a random key, and the app panics if there is none.
  await inWorker(tab, () => {
    crypto.getRandomValues = () => {
      throw new Error("no randomness");
    };
  });
  const request = { kind: "signUp", name: "Ada", password: PASSWORD, age: 30 };
  await tab.page.evaluate(
    (request) => void bridge.send({ type: "online", request, ticket: 1 }),
    request,
  );
  await halted(tab, "Something went wrong");
  await tab.screenshot("web-crashed");
  expect(tab.errors.splice(0).join()).toContain("the system has random numbers");
  await press(tab, "Try again");
  await tab.settled();
  expect(await tab.counts()).toBe(counts);
});
