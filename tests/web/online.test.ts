import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  ask,
  befriend,
  challenge,
  giveAge,
  PASSWORD,
  shows,
  startServer,
  submit,
} from "../page/support/online";
import { halted, inMode, pressPit } from "./support/game";
import { newPhone, visit } from "./support/phone";
import { BUILT, PLAIN_HOST, serveSite } from "./support/site";
import { holdStore } from "./support/store";
import { elapse, inWorker, timerRuns, watchedSite } from "./support/worker";

const [OPEN, CLOSED] = [1, 3];

async function signIn(tab, name) {
  await tab.menu("Online");
  await tab.button("Sign in").tap();
  await submit(tab, { "Player name": name, Password: PASSWORD });
}

test("a player signs in and moves, and a line that falls silent is opened again", async () => {
  const server = await startServer();
  const [, bo] = await Promise.all(["Ada", "Bob"].map((name) => server.unseenPlayer(name)));
  const settings = { server: `ws://${server.address}/play` };
  const ada = await visit({ site: await watchedSite(), settings });
  await signIn(ada, "Ada");
  await ada.page.locator("dialog[open] .purse").waitFor();
  await befriend(ada, bo);
  await ask(bo, { kind: "acceptChallenge", challenge: await challenge(ada, bo) });
  await inMode(ada, "online");
  await expect.poll(() => bo.view.table.mode).toBe("online");
  if (bo.view.table.awaitsPerson)
    await bo.send({ type: "sow", pit: 1, revision: bo.bridge.latest.revision });
  const plies = () => bo.view.online.game.game.pits.length;
  const moves = () => inWorker(ada, () => self.said.filter((type) => type === "move").length);

  // The move is kept before it is sent.
  await ada.settled();
  const before = plies();
  const release = await holdStore(ada);
  await pressPit(ada);
  await timerRuns(ada, 10);
  expect(await moves()).toBe(0);
  await release();
  await expect.poll(plies).toBe(before + 1);

  await elapse(ada, 15);
  await timerRuns(ada, 15);
  expect(await inWorker(ada, () => [self.said.at(-1), self.sockets.length])).toEqual(["ping", 1]);
  await inWorker(ada, () => void Object.assign(self.sockets[0], { isCut: true }));
  await elapse(ada, 15);
  await elapse(ada, 10);
  const states = () => inWorker(ada, () => self.sockets.map((socket) => socket.readyState));
  await expect.poll(states).toEqual([CLOSED, OPEN]);

  const later = await visit({ site: ada.site, phone: ada.phone, settings: null });
  await halted(ada, "Mancala is open in another tab");
  await expect.poll(() => later.view.online.connection).toBe("online");
  expect(later.view.online.game.game.pits).toHaveLength(before + 1);
});

test("served by the server itself on plain http, the page needs no address to sign up", async () => {
  const server = await startServer(["--web", BUILT]);
  const address = `http://${server.address.replace("127.0.0.1", PLAIN_HOST)}/`;
  const tab = await visit({ site: { address } });
  await tab.menu("Online");
  await tab.button("Create account").tap();
  await giveAge(tab, 30);
  await submit(tab, { "Player name": "Ada", "New password": PASSWORD });
  await tab.button(/anyway/i).tap();
  await tab.button("I have saved it").tap();
  await tab.button(/^Account/).tap();
  const download = tab.page.waitForEvent("download");
  await tab.button("Export my data").tap();
  const exported = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  expect(exported.account.profile.player.name).toBe("Ada");
});

test("a page on https says why it cannot reach a server without encryption", async () => {
  const [site, phone] = await Promise.all([serveSite(), newPhone()]);
  const { host, port, pathname } = new URL(site.address);
  await phone.route(`https://${PLAIN_HOST}/**`, async (route) => {
    const url = route.request().url().replace(`https://${PLAIN_HOST}`, `http://${host}`);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  const settings = { server: `ws://${PLAIN_HOST}:${port}/play` };
  const tab = await visit({
    site: { address: `https://${PLAIN_HOST}${pathname}` },
    phone,
    settings,
  });
  await tab.menu("Online");
  await shows(tab, "That server has no encryption");
  expect(tab.errors.splice(0).filter((error) => !error.includes("Mixed Content"))).toEqual([]);
});
