import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Bridge } from "../page/support/bridge";
import { BACKUP, backUp, household, names, restore } from "../page/support/household";
import { visit } from "./support/phone";
import { storedFiles } from "./support/store";

async function nativeApp() {
  const folder = mkdtempSync(join(tmpdir(), "mancala-"));
  const bridge = new Bridge(folder, null);
  onTestFinished(async () => {
    await bridge.kill();
    rmSync(folder, { recursive: true });
  });
  await bridge.request();
  return {
    send: async (command) => (await bridge.request(command)).reply,
    get view() {
      return bridge.latest.view;
    },
  };
}

test("a backup goes from the installed app to a browser, and comes back with a game more", async () => {
  const native = await nativeApp();
  await household(native, { kind: "restore", text: BACKUP });
  const tab = await visit();
  await tab.playOut();
  await tab.menu("Settings");
  await household(tab, { kind: "edit", player: 0, name: "Ada", portrait: "gecko" });
  await restore(tab, (await household(native, { kind: "backUp" })).text);
  await tab.page.getByText("One finished game was added.").waitFor();

  await tab.restart();
  expect(names(tab)).toEqual(["Ada", "Zoë"]);
  await tab.menu("Settings");
  const { players } = await household(native, { kind: "restore", ...(await backUp(tab)) });
  expect(players.map(({ games }) => games)).toEqual([1, 0]);
  const tallies = ({ view }) => new Set(view.statistics);
  expect(tallies(native).size).toBe(2);
  expect(tallies(native)).toEqual(tallies(tab));
});

test("the player at the board outlasts a reload, and a removed one leaves the store", async () => {
  const tab = await visit();
  await household(tab, { kind: "add", name: "Bo", portrait: "lynx" });
  await household(tab, { kind: "switch", player: 1 });
  await tab.sow("s3");
  await tab.restart();
  expect([tab.view.household.present, tab.view.table.sowings]).toEqual([1, 1]);
  const theirs = async () => Object.keys(await storedFiles(tab)).filter((it) => it.includes("/1/"));
  expect(await theirs()).toContain("players/1/save.json");
  await household(tab, { kind: "remove", player: 1 });
  expect([await theirs(), tab.view.table.sowings]).toEqual([[], 0]);
});
