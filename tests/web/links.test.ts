import { expect, test } from "vitest";
import { paste } from "../page/support/by-message";
import { halted, inMode, move, playTwo } from "./support/game";
import { newTab, visit } from "./support/phone";
import { holdStore } from "./support/store";
import { timerRuns, watchedSite } from "./support/worker";

const GAME = "#game=1.rivals.3-3-3-3-3-3-3-3-0-0-s.bsprint.m241.frn.zc41c9c3b";
const TURN = "#turn=1.kalah.4-4-4-4-4-4-4-4-4-4-4-4-0-0-n.m36.i0000002a.z196d9a33";

const dropped = (tab) => expect.poll(() => new URL(tab.page.url()).hash).toBe("");

test("a link's game is the first on the board, and the link is then dropped", async () => {
  const first = await visit();
  await move(first);
  const tab = await newTab(first.phone);
  const modes = new Set();
  tab.bridge.onUpdate = ({ view }) => modes.add(view.table.mode);
  await tab.page.goto(first.site.address + GAME);
  await inMode(tab, "review");
  expect([...modes]).toEqual(["review"]);
  await dropped(tab);

  // A link that is opened in a displaced tab takes the game back.
  await halted(first, "Mancala is open in another tab");
  await first.page.goto(first.site.address + GAME.slice(0, -3));
  await first.page.getByText("That link is damaged.").waitFor();
  await dropped(first);
});

test("a friend's turn is played on the first board, from a link that opens a new tab", async () => {
  const tab = await visit({ link: TURN, settings: null });
  await tab.settled();
  expect(await tab.message()).toContain("Friend sowed pits 3 and 6");
});

test("a warning goes once the sheet has loaded, or a whole link has been pasted", async () => {
  const tab = await visit();
  const banner = tab.page.locator(".banner");
  await tab.phone.setOffline(true);
  await tab.button("Home").click();
  await banner.getByText("Check your connection").waitFor();
  await tab.phone.setOffline(false);
  await tab.menu("Play a friend");
  await tab.button("Invite a friend").waitFor();
  expect(await banner.count()).toBe(0);
  expect(tab.errors.splice(0).join()).toContain("ERR_INTERNET_DISCONNECTED");

  await tab.page.goto(tab.site.address + TURN.slice(0, -3));
  await banner.getByText("That link is damaged.").waitFor();
  await tab.menu("Play a friend");
  await paste(tab, tab.site.address + TURN);
  await inMode(tab, "byMessage");
  expect(await banner.count()).toBe(0);
});

test("a link survives a reload until it is stored, and is not taken again after", async () => {
  const tab = await visit({ site: await watchedSite() });
  await holdStore(tab);
  await tab.page.goto(tab.site.address + GAME);
  await timerRuns(tab, 10);
  const entry = await tab.page.evaluate(() => history.state);
  await tab.restart();
  await inMode(tab, "review");
  await dropped(tab);

  // As the page stands if it dies between the write and dropping the link.
  await playTwo(tab);
  await expect.poll(() => tab.page.evaluate(() => history.state.depth)).toBe(0);
  await tab.page.evaluate(
    ([state, link]) => history.replaceState(state, "", link),
    [{ link: entry.link }, GAME],
  );
  await tab.restart();
  expect(tab.view.table.mode).toBe("twoPlayers");
  await dropped(tab);

  await tab.page.goto(tab.site.address + GAME);
  await inMode(tab, "review");
});
