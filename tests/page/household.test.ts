import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launch } from "./support/app";
import { BACKUP, backUp, household, names, openPlayers, restore } from "./support/household";
import { ask, giveAge, PASSWORD, sheet, shows, startGame, startServer } from "./support/online";

const SMALLEST = { width: 320, height: 568 };
const START = "4,4,4,4,4,4/4,4,4,4,4,4 0 0";

const onBoard = (app) => app.page.locator("dialog").first().waitFor({ state: "detached" });

async function handTo(app, name) {
  await openPlayers(app);
  await app.button(name).click();
  await onBoard(app);
}

test("a second player is added, plays a game of their own, and is removed", async () => {
  const app = await launch({ size: SMALLEST });
  await app.sow("s3");
  const first = await app.counts();
  await openPlayers(app);
  await app.screenshot("household-alone");
  await app.button("Add a player").click();
  await sheet(app).getByRole("textbox", { name: "Name" }).fill("<b>Bo</b>");
  await sheet(app).getByRole("radio", { name: "Puffin" }).check();
  await app.screenshot("household-new");
  await sheet(app).getByRole("textbox").press("Enter");
  await app.button("Edit Player 1").click();
  await sheet(app).getByRole("textbox").fill("<B>bo</B>");
  await app.button("Save").click();
  await shows(app, "Another player has that name.");
  await sheet(app).getByRole("textbox").fill("Ada");
  await sheet(app).getByRole("radio", { name: "Tiger" }).check();
  await app.button("Save").click();
  await app.button("Ada Playing now").waitFor();
  expect(app.view.household.players[1]).toMatchObject({ name: "<b>Bo</b>", portrait: "puffin" });
  await app.screenshot("household-two");

  await app.button("<b>Bo</b>").click();
  await onBoard(app);
  expect(await app.counts()).toBe(START);
  expect(await app.page.locator('[data-store="s"] .cell-name').textContent()).toBe("<b>Bo</b>");
  await app.openHome();
  await app.screenshot("household-home");
  expect((await app.page.locator(".player-chip").boundingBox()).height).toBeLessThan(50);
  await app.button("Close").click();
  await app.send({ type: "changeSettings", changes: { theme: "dark", speed: "instant" } });
  await app.sow("s3");
  await app.restart();
  const theme = () => app.page.locator("html").getAttribute("data-theme");
  expect(await theme()).toBe("dark");

  await openPlayers(app);
  await app.screenshot("household-dark");
  await app.button("Edit <b>Bo</b>").click();
  await app.button("Remove").click();
  await shows(app, "Their games, history, statistics");
  await app.button("Cancel").click();
  expect(names(app)).toHaveLength(2);
  await app.button("Remove").click();
  await app.button("Remove").click();
  await app.button("Ada Playing now").click();
  expect([await app.counts(), await theme(), names(app)]).toEqual([first, "light", ["Ada"]]);
  expect(existsSync(join(app.folder, "players/1"))).toBe(false);
});

test("a backup is saved on one device and restored on another, twice", async () => {
  const [old, fresh] = [await launch(), await launch({ time: 1_900_000_000_000 })];
  await old.playOut();
  await old.menu("Settings");
  const { name, text } = await backUp(old);
  expect(name).toMatch(/^mancala-\d{4}-\d\d-\d\d\.mancala-backup$/);
  await shows(old, "Your backup is ready.");

  await fresh.menu("Settings");
  await restore(fresh, `\ufeff${text.replaceAll("\n", "\r\n")}`);
  await shows(fresh, "One finished game was added.");
  await fresh.button("Back").click();
  await restore(fresh, text);
  await shows(fresh, "no finished games to add");
  await fresh.button("Done").click();
  expect(fresh.view.statistics).toEqual(old.view.statistics);
  expect(await fresh.counts()).toBe(await old.counts());
});

test("a backup names a player whose save is damaged, and a restore says who is new", async () => {
  const app = await launch();
  await household(app, { kind: "add", name: "Bo", portrait: "lynx" });
  for (const player of [1, 0]) await household(app, { kind: "switch", player });
  writeFileSync(join(app.folder, "players/1/save.json"), "{");
  await app.menu("Settings");
  const { text } = await backUp(app);
  await shows(app, "It holds only what could be read");
  await restore(app, text);
  await shows(app, "was damaged, and has been set aside.");
  await app.button("Back").click();
  await restore(app, BACKUP);
  await expect.poll(() => sheet(app).getByText("Added as a new player.").count()).toBe(2);
});

test("a file that is damaged, newer, too large or no backup is refused with the cause", async () => {
  const app = await launch();
  await app.menu("Settings");
  for (const [contents, cause] of [
    [BACKUP.replace("Ada", "Ida"), "That backup is damaged"],
    [BACKUP.replace("backup 1", "backup 2"), "made by a newer version"],
    [BACKUP.padEnd(33_000_000), "at most 32 MB"],
    [[0x89, 0x50, 0xff, 0], "not a Mancala backup"],
  ]) {
    await restore(app, contents);
    await shows(app, cause);
  }
  expect(names(app)).toEqual([null]);
});

test("a sign-in is one player's, and leaving its timed game is asked about", async () => {
  const server = await startServer();
  const app = await server.player("Ada");
  await household(app, { kind: "add", name: "Bo", portrait: "lynx" });
  await startGame(app, await server.unseenPlayer("Cyrus"));
  await openPlayers(app);
  await app.button("Bo").click();
  await shows(app, "Your clock keeps running");
  await app.button("Change player").click();
  await onBoard(app);
  expect(app.view.online).toMatchObject({ account: null, game: null, connection: "offline" });
  await ask(app, { kind: "signUp", name: "Boris", password: PASSWORD, age: 30 });
  await app.button("I have saved it").click();
  await app.page.keyboard.press("Escape");
  expect(existsSync(join(app.folder, "sign-ins/1/session.json"))).toBe(true);

  await handTo(app, "Player 1");
  await expect.poll(() => app.view.online.connection).toBe("online");
  expect([app.view.table.mode, app.view.online.account.profile.player.name]).toEqual([
    "online",
    "Ada",
  ]);
  expect(await app.page.locator("dialog").count()).toBe(0);
});

test("an age that one player has given is not taken for the next one's", async () => {
  const app = await (await startServer()).guest();
  await household(app, { kind: "add", name: "Bo", portrait: "lynx" });
  await app.menu("Online");
  await app.button("Create account").click();
  await giveAge(app, 30);
  await sheet(app).getByLabel("Player name").waitFor();
  await household(app, { kind: "switch", player: 1 });
  await sheet(app).getByLabel("Player name").waitFor({ state: "detached" });
  expect(await sheet(app).locator("input").count()).toBe(1);
});
