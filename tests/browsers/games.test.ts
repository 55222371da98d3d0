import { describe, expect, test, vi } from "vitest";
import { serveSite } from "../web/support/site";
import { settled, sow, total } from "../window/support/board";
import { PATIENCE } from "../window/support/window";
import { openFirefox } from "./firefox";
import { openWebKit } from "./webkit";

const boardShown = (tab) =>
  vi.waitUntil(() => tab.run(() => !!document.querySelector("[data-phase]")), PATIENCE);

const send = (tab, command) => tab.run((sent) => window.bridge.send(sent), command);
const text = (tab) => tab.run(() => document.body.textContent);
const fullest = ({ south }) => south.indexOf(Math.max(...south)) + 1;

async function reload(tab) {
  await tab.reload();
  await boardShown(tab);
}

async function playToTheEnd(tab) {
  let board = await settled(tab);
  while (board.phase === "ready") {
    board = await sow(tab, fullest(board));
    expect(total(board)).toBe(48);
  }
  expect(board.stores[0] + board.stores[1]).toBe(48);
  const message = await tab.run(() => document.getElementById("message").textContent);
  for (const seeds of board.stores) expect(message).toContain(`${seeds}`);
  return board;
}

describe.each([
  ["Firefox", openFirefox],
  ["WebKitGTK", openWebKit],
])("in %s", (_, open) => {
  test("a whole game survives a reload, and Master wins the next", async () => {
    const site = await serveSite();
    const tab = await open(site.address);
    await boardShown(tab);
    const first = await sow(tab, 3);
    expect(first).toMatchObject({ south: [4, 4, 0, 5, 5, 5], stores: [1, 0] });
    await send(tab, { type: "changeSettings", changes: { speed: "instant" } });
    const midway = await sow(tab, 1);
    expect(midway.north).not.toEqual(first.north);

    await reload(tab);
    expect(await settled(tab)).toEqual(midway);
    const end = await playToTheEnd(tab);

    await send(tab, { type: "changeSettings", changes: { level: "master" } });
    await send(tab, { type: "playPepper", board: null });
    await settled(tab, end);
    expect(await text(tab)).toContain("Master");
    // This opening loses to best play.
    await sow(tab, 1);
    const { stores } = await playToTheEnd(tab);
    expect(stores[1]).toBeGreaterThan(stores[0]);
  });
});

// Under its driver, WebKitGTK browses in private and has no service worker.
test("Firefox starts and plays with its host gone", async () => {
  const site = await serveSite();
  const tab = await openFirefox(site.address);
  await vi.waitUntil(() => tab.run(() => !!navigator.serviceWorker.controller), PATIENCE);
  site.close();
  await reload(tab);
  await send(tab, { type: "changeSettings", changes: { speed: "instant" } });
  const { phase, north } = await sow(tab, 1);
  expect(phase).toBe("ready");
  expect(north).not.toEqual([4, 4, 4, 4, 4, 4]);
});
