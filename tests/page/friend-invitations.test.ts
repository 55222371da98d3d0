import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { expect, test } from "vitest";
import { launch, PHONE } from "./support/app";
import { aliasOf, detailOf, invite, join, says, seat, sow } from "./support/friend";
import { sheet, shows, startServer, submit } from "./support/online";
import { ANDROID, launchInShell } from "./support/shell";
import { doubleTapAt, middleOf } from "./support/thumb";

const THUMB = { size: PHONE, touch: true };
const linkOf = (app) => app.page.locator("[data-invite-link]");
const atBoard = (app) => app.page.locator("dialog").first().waitFor({ state: "detached" });

/** What a reader of QR codes finds on the screen. */
async function scan(app) {
  const path = joinPath(app.folder, "screen.png");
  writeFileSync(path, await app.page.screenshot({ animations: "disabled" }));
  return execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", path], {
    encoding: "utf8",
  }).trim();
}

test("three taps give a link, a QR code and a code, and typing the code seats the friend", async () => {
  const server = await startServer();
  const ada = await server.guest({ ...THUMB, size: { width: 320, height: 568 } });
  for (const name of ["Home", /^Play a friend/, "Invite a friend"]) await ada.button(name).tap();
  const link = await linkOf(ada).getAttribute("data-invite-link");
  expect(link).toBe(detailOf(ada).invitation.link);
  expect(await linkOf(ada).inputValue()).toBe(link);
  for (const media of [{}, { colorScheme: "dark" }, { forcedColors: "active" }]) {
    await ada.page.emulateMedia(media);
    expect(await scan(ada)).toBe(link);
  }

  const code = await ada.page.locator(".invitation-code").textContent();
  const bo = await server.guest();
  await bo.menu("Play a friend");
  await submit(bo, { "Have a code": code.replaceAll("-", " ") });
  await Promise.all([atBoard(ada), atBoard(bo)]);
  await bo.page.locator(".friend-near").getByText(aliasOf(ada, "n")).waitFor();
  await bo.page.locator(".friend-far").getByText(aliasOf(ada, "s")).waitFor();
  await ada.pit("s1").tap();
  await says(bo, `${aliasOf(ada, "s")} sowed pit 1.`);
  await bo.page.keyboard.press("6");
  await expect.poll(() => ada.counts()).toBe("1,6,6,5,5,4/4,4,4,4,4,0 0 1");
});

test("the inviter chooses the rules, moves first, and brings the invitation back", async () => {
  const server = await startServer();
  const [ada, bo] = [await server.guest(), await server.unseenGuest()];
  await ada.menu("Play a friend");
  await ada.button(/^Classic · 4 seeds/).click();
  await sheet(ada).getByLabel("5 seeds").check();
  await sheet(ada).getByRole("switch").check();
  await ada.button("Invite a friend").click();
  await shows(ada, "Classic · 5 seeds · Empty captures too");
  await ada.button("Move first").click();
  await ada.pit("s1").click();
  await says(ada, "Waiting for your friend…");

  await ada.button("Invite").click();
  await join(bo, { ...detailOf(ada).invitation, link: await linkOf(ada).inputValue() });
  await atBoard(ada);
  expect(bo.view.table.board).toMatchObject({ variant: "kalah-empty", turn: "s" });
  expect(bo.view.table.board.rows.n).toEqual([0, 6, 6, 6, 6, 6]);
});

test("a double tap makes one invitation, Back puts it aside, and a withdrawn one says so", async () => {
  const server = await startServer();
  const { app: ada, tell } = await server.guest({ open: (own) => launchInShell(ANDROID, own) });
  await ada.button("Home").tap();
  await ada.button(/^Play a friend/).tap();
  const button = ada.button("Invite a friend");
  await doubleTapAt(ada.page, await middleOf(button), 200, () => linkOf(ada).waitFor());
  await ada.page.setViewportSize({ width: 640, height: 360 });
  const link = await scan(ada);
  expect(ada.view.friend.games).toHaveLength(1);
  await tell("plugin:app|register_listener", { canGoBack: false });
  await says(ada, "You can move before your friend comes.");

  for (const name of ["This game", "Withdraw"]) await ada.button(name).tap();
  await shows(ada, "Its link and its code will stop working.");
  await ada.button("Withdraw").tap();
  await ada.page.locator('[data-mode="classic"]').waitFor();

  // A link that fails while another game is on the board.
  const bo = await server.guest();
  await bo.send({ type: "openLink", text: link });
  await shows(bo, "That invitation was withdrawn.");
  await bo.page.keyboard.press("Escape");
  await expect.poll(() => bo.view.friend.failure).toBe(null);
  await bo.sow("s1");
  expect(await bo.page.locator("dialog").count()).toBe(0);
});

test("the field says what is wrong, keeps what was typed, and takes a pasted message", async () => {
  const server = await startServer();
  const { link } = await invite(await server.unseenGuest());
  const bo = await server.guest({
    context: { permissions: ["clipboard-read", "clipboard-write"] },
  });
  await bo.menu("Play a friend");
  await submit(bo, { "Have a code": "1111 2222 333" });
  await shows(bo, "That is neither a code nor a link to a game. A code has twelve digits.");
  await submit(bo, { "Have a code": "1111 2222 3333" });
  await shows(bo, "That code is wrong");
  const field = sheet(bo).getByLabel("Have a code");
  expect(await field.inputValue()).toBe("1111 2222 3333");

  await bo.page.evaluate((text) => navigator.clipboard.writeText(text), `Play!\n${link}\nSee you`);
  await field.press("ControlOrMeta+v");
  await field.press("Enter");
  await atBoard(bo);
  expect(detailOf(bo)).toMatchObject({ stage: "open", role: "player" });
});

test("when no server answers, the ways that need none come first, and trying again works", async () => {
  const server = await startServer();
  const ada = await server.guest({ size: PHONE });
  await server.kill();
  await ada.menu("Play a friend");
  await ada.button("Invite a friend").click();
  await shows(ada, "The server cannot be reached.");
  await shows(ada, server.address);
  await sheet(ada).locator(".friend-trouble + section").getByText("By message").waitFor();
  await server.start();
  await ada.button("Try again").click();
  await linkOf(ada).waitFor();
});

test("an app that knows no server says so, offers the other ways, and can be given one", async () => {
  const ada = await launch({ env: { MANCALA_SERVER: "not an address" } });
  await ada.menu("Play a friend");
  await ada.button("Invite a friend").click();
  await shows(ada, "No server is set.");
  await ada.button(/^By message/).waitFor();

  const { address } = await startServer();
  await ada.button("Choose server").click();
  await submit(ada, { "Server address": address });
  await ada.button("Invite a friend").click();
  expect(await linkOf(ada).inputValue()).toContain(address);
});

test("the link is copied without the clipboard API, and goes to either share sheet", async () => {
  const server = await startServer();
  const ada = await server.guest({ context: { permissions: ["clipboard-read"] } });
  await ada.page.evaluate(() => {
    // As on a plain http page.
    window.readClipboard = navigator.clipboard.readText.bind(navigator.clipboard);
    for (const name of ["clipboard", "share"]) delete Navigator.prototype[name];
  });
  const { link } = await invite(ada);
  await ada.button("Copy link").click();
  await ada.button("Copied").waitFor();
  expect(await ada.page.evaluate(() => window.readClipboard())).toBe(link);
  expect(await ada.button("Share").count()).toBe(0);

  const shared = [];
  await ada.page.exposeFunction("share", (what) => void shared.push(what));
  const systems = [
    () => Object.assign(navigator, { share: window.share }) && null,
    () => Object.assign(window, { shareSheet: { open: window.share } }) && null,
  ];
  for (const system of systems) {
    await ada.page.evaluate(system);
    await ada.page.keyboard.press("Escape");
    await ada.button("Invite").click();
    await ada.button("Share").click();
  }
  const text = "Play Mancala with me!";
  await expect.poll(() => shared).toEqual([{ text, url: link }, `${text}\n${link}`]);
});

test("a host's invitation stays until both friends have a seat", async () => {
  const server = await startServer();
  const [host, ada, bo] = [
    await server.guest(),
    await server.unseenGuest(),
    await server.unseenGuest(),
  ];
  const invitation = await invite(host, undefined, { watch: true });
  await shows(host, "Waiting for two friends…");
  await join(ada, invitation);
  await shows(host, `${aliasOf(ada, "s")} has a seat.`);
  await join(bo, invitation);
  await atBoard(host);
});

test("a latecomer is told that both seats are taken, and hears both players by name", async () => {
  const server = await startServer();
  const [ada, bo, cy] = [
    await server.unseenGuest(),
    await server.unseenGuest(),
    await server.guest(),
  ];
  await join(cy, await seat(ada, bo));
  await says(cy, "Both seats are taken, so you are watching.");
  for (const player of [ada, bo]) {
    await sow(player, 1);
    await says(cy, `${aliasOf(player, "s")} sowed pit 1.`);
  }
  expect(await cy.page.locator("#message").textContent()).not.toMatch(/\byou/i);
  await cy.button("This game").click();
  await cy.button("Stop watching").click();
  await cy.page.locator('[data-mode="classic"]').waitFor();
});
