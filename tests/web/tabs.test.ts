import { expect, test } from "vitest";
import { violations } from "../page/support/audit";
import { devtoolsOf } from "../page/support/browser";
import { halted, move, playTwo, press, pressPit } from "./support/game";
import { newTab, visit } from "./support/phone";
import { inAppWorker, PLAIN_HOST, serveSite } from "./support/site";
import { storedFiles } from "./support/store";

const ELSEWHERE = "Mancala is open in another tab";

const beside = ({ site, phone }) => visit({ site, phone, settings: null });

test("on plain http the newest tab takes the game, and the older one can take it back", async () => {
  const first = await visit({ site: await serveSite({ host: PLAIN_HOST }) });
  expect(await first.page.evaluate(() => isSecureContext)).toBe(false);
  await move(first);
  await first.button("Home").tap();

  const second = await beside(first);
  expect(await second.counts()).toBe(await first.counts());
  await halted(first, ELSEWHERE);
  await expect.poll(() => first.page.workers()).toEqual([]);
  expect(await violations(first.page)).toEqual([]);
  await first.screenshot("web-displaced");
  await move(second);

  await press(first, "Play here");
  await first.settled();
  expect(await first.counts()).toBe(await second.counts());
  await halted(second, ELSEWHERE);
});

test("a tab that slept through the news of another overwrites nothing", async () => {
  const deaf = inAppWorker("BroadcastChannel.prototype.postMessage = () => {}");
  const first = await visit({ site: await serveSite({ alter: deaf }) });
  await playTwo(first);
  const second = await beside(first);
  await move(second);
  await move(second);
  const stored = await storedFiles(second);

  await pressPit(first);
  await halted(first, ELSEWHERE);
  expect(first.view.table.sowings).toBe(0);
  expect(await storedFiles(second)).toEqual(stored);

  // A frozen one holds nobody up, and once back in sight it finds out before it is touched.
  const setState = async (state) =>
    (await devtoolsOf(second.page)).send("Page.setWebLifecycleState", { state });
  await setState("frozen");
  await move(await beside(first));
  await setState("active");
  await second.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await halted(second, ELSEWHERE);
});

test("a tab that opens in the background takes nothing until it is looked at", async () => {
  const first = await visit();
  const second = await newTab(first.phone);
  await second.page.addInitScript(() =>
    Object.defineProperty(document, "hidden", { value: true, configurable: true }),
  );
  await second.page.goto(first.site.address);
  await second.screenshot("web-loading");
  await move(first);

  await second.page.evaluate(() => {
    delete document.hidden;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await second.boardShown();
  expect(await second.counts()).toBe(await first.counts());
  await halted(first, ELSEWHERE);
});
