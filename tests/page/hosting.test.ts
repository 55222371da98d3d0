import { expect, test } from "vitest";
import { launch } from "./support/app";
import { CABLE, launchAsHost, openHosting, WIFI } from "./support/hosting";
import { sheet, shows } from "./support/online";
import { ANDROID, launchInShell } from "./support/shell";

const signOf = (app) => app.page.locator(".hosting-sign");

/** Starts hosting from the sheet, and gives the invitation's link. */
async function start(app) {
  await app.button("Start hosting").click();
  return app.page.locator("[data-invite-link]").getAttribute("data-invite-link");
}

async function join(link) {
  const guest = await launch();
  await guest.send({ type: "openLink", text: link });
  await expect.poll(() => guest.view.table.detail.stage).toBe("open");
  return guest;
}

test("only the desktop app offers to host", async () => {
  for (const app of [await launch(), (await launchInShell(ANDROID)).app]) {
    await app.menu("Play a friend");
    await app.page.locator(".way").first().waitFor();
    expect(await sheet(app).textContent()).not.toContain("Host on this network");
  }
});

test("hosting begins when asked, is said on every screen and after a reload, and stops", async () => {
  const { app, asked, server, shell } = await launchAsHost();
  expect(await asked("hosting_choices")).toEqual([]);
  await openHosting(app);
  await shows(app, "play in their browser");
  expect(await asked("start_hosting")).toEqual([]);
  expect(await signOf(app).count()).toBe(0);

  expect(await start(app)).toContain(`http://${server.address}/#join=`);
  const sign = `Hosting at ${server.address}`;
  await shows(app, sign);
  await app.page.keyboard.press("Escape");
  await shows(app, sign);
  await app.send({ type: "openMode", mode: "classic" });
  await app.restart();
  await shows(app, sign);
  await app.menu("Settings");
  await shows(app, sign);

  await app.button("Stop").click();
  await signOf(app).waitFor({ state: "detached" });
  expect(shell.address).toBe(null);
});

test("a hosted game says that it waits for its host, and goes on at one press", async () => {
  const { app, asked, server } = await launchAsHost();
  await openHosting(app);
  const guest = await join(await start(app));
  await sheet(app).waitFor({ state: "detached" });
  await app.button("Stop").click();
  await app.restart();
  await shows(app, "This game waits until you host again.");
  await app.button("Host again").click();
  await shows(app, "Hosting at");
  const port = Number(server.address.split(":")[1]);
  expect(await asked("start_hosting")).toEqual([{ ip: WIFI.ip, port }]);
  await app.sow("s3");
  await expect.poll(() => guest.counts()).toBe("4,4,4,4,4,4/4,4,0,5,5,5 0 1");

  await app.button("Stop").click();
  await app.send({ type: "openMode", mode: "classic" });
  await signOf(app).waitFor({ state: "detached" });
  await openHosting(app);
  await app.button(/^Host again/).click();
  await expect.poll(() => app.counts()).toBe("4,4,0,5,5,5/4,4,4,4,4,4 1 0");
});

test("two others take both seats, and the firewall is named only while nobody has come", async () => {
  const { app } = await launchAsHost();
  await app.page.clock.install();
  await openHosting(app);
  await sheet(app).getByLabel("Two others").check();
  const link = await start(app);
  expect(await signOf(app).textContent()).not.toContain("firewall");
  await app.page.clock.fastForward(60_000);
  await shows(app, "firewall");
  const first = await join(link);
  await expect.poll(() => signOf(app).textContent()).not.toContain("firewall");
  const roles = [app, first, await join(link)].map(({ view }) => view.table.detail.role);
  expect(roles).toEqual(["host", "player", "player"]);
});

test("with no network it says so, and with several the player chooses", async () => {
  const { app, asked, shell } = await launchAsHost({ shell: { networks: [] } });
  await openHosting(app);
  await shows(app, "not on a home network");
  shell.networks = [CABLE, WIFI];
  await app.button("Look again").click();
  await sheet(app).getByLabel(WIFI.ip).check();
  await shows(app, WIFI.name);
  for (const [refusal, words] of [
    ["network_gone", "no longer has the address 127.0.0.1"],
    ["port_taken", "Another program is using"],
    ["not_stored", "could not be opened"],
  ]) {
    shell.refusal = refusal;
    await app.button("Start hosting").click();
    await shows(app, words);
  }
  expect((await asked("start_hosting"))[0]).toEqual({ ip: WIFI.ip, port: null });
  expect(await signOf(app).count()).toBe(0);
  expect(app.view.table.mode).toBe("classic");
});

test("a build without the browser version says so, and hosts for another app", async () => {
  const { app } = await launchAsHost({ shell: { serves_browsers: false } });
  await openHosting(app);
  await shows(app, "hosts for other Mancala apps only");
  const guest = await join(await start(app));
  expect(guest.view.table.detail.role).toBe("player");
});
