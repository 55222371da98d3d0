// The real window hosts on one machine, and Chromium is the phones on another.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { PHONE } from "../page/support/app";
import { findChromium, launchBrowser } from "../page/support/browser";
import { visit } from "../web/support/phone";
import { changeSettings, readBoard } from "./support/board";
import { openDesktop } from "./support/desktop";
import { makeNetwork, whyNoNamespaces } from "./support/network";
import { scratchFolder } from "./support/processes";
import { openWindow, PATIENCE } from "./support/window";

const PORT = 7448;
const START = "4,4,4,4,4,4/4,4,4,4,4,4 0 0";

const refusal = whyNoNamespaces();
if (refusal)
  process.stderr.write(`\nSKIPPED: hosting between two networks needs root: ${refusal}\n`);

/** Gives a way to open a link on a new phone of `machine`. */
async function phonesOn(machine) {
  const executablePath = join(scratchFolder(), "chromium");
  const script = `#!/bin/sh\nexec ${machine.prefix.join(" ")} '${findChromium()}' "$@"\n`;
  writeFileSync(executablePath, script, { mode: 0o755 });
  const browser = await launchBrowser([], { executablePath, env: { PATH: process.env.PATH } });
  onTestFinished(() => browser.close());
  return async (address) => {
    const phone = await browser.newContext({ viewport: PHONE, hasTouch: true, isMobile: true });
    phone.setDefaultTimeout(PATIENCE.timeout);
    return visit({ phone, site: { address } });
  };
}

/** What a camera would read off the screen. */
function scan(desktop) {
  const picture = join(desktop.folder, "screen.png");
  return vi.waitFor(
    () => {
      execFileSync("convert", [`xwd:${desktop.screen}`, picture]);
      const options = ["--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", picture];
      return execFileSync("zbarimg", options, { encoding: "utf8" }).trim();
    },
    { ...PATIENCE, interval: 500 },
  );
}

async function press(window, ...names) {
  for (const name of names) {
    const top = "(//body | //dialog[@open])[last()]";
    await window.click(`${top}//*[self::button or self::label][.//*[text() = '${name}']]`);
  }
}

async function countsOf(window) {
  const { south, north, stores } = await readBoard(window);
  return `${south}/${north} ${stores.join(" ")}`;
}

const turnedRound = (counts) => counts.replace(/(.*)\/(.*) (.*) (.*)/, "$2/$1 $4 $3");
const until = (read) => expect.poll(read, PATIENCE);

test.skipIf(refusal)(
  "phones on the network scan the host's code and play, only while it hosts",
  { timeout: 600_000 },
  async () => {
    const { computer, phones } = makeNetwork();
    const [desktop, openOnPhone] = await Promise.all([openDesktop(), phonesOn(phones)]);
    const expectClosed = () => {
      expect(computer.listening()).toEqual([]);
      expect(phones.knock(computer.address, PORT)).toBe("ECONNREFUSED");
    };
    let window = await openWindow(desktop, { machine: computer });
    const sow = async (pit) => {
      await until(async () => (await readBoard(window)).phase).toBe("ready");
      await window.click(`[data-pit=s${pit}]`);
    };
    await changeSettings(window, { speed: "instant" });
    await press(window, "Home", "Play a friend", "Host on this network");
    await until(window.text).toContain("play in their browser");
    expectClosed();

    await press(window, "Start hosting");
    const link = await scan(desktop);
    expect(link).toMatch(/^http:\/\/192\.168\.77\.10:7448\/#join=[\d-]+$/);
    expect(computer.listening()).toEqual([`${computer.address}:${PORT}`]);
    const guest = await openOnPhone(link);
    expect(await guest.page.evaluate(() => isSecureContext)).toBe(false);
    await until(() => window.run(() => !document.querySelector("dialog"))).toBe(true);
    await sow(1);
    await until(() => guest.counts()).toBe("4,4,4,4,4,4/0,5,5,5,5,4 0 0");
    await guest.settled();
    await guest.pit("s2").tap();
    const left = "0,5,5,5,5,4/4,0,5,5,5,5 0 0";
    await until(() => countsOf(window)).toBe(left);

    // Another day: the app was killed, and starts without hosting.
    await guest.page.goto("about:blank");
    await window.kill();
    window = await openWindow(desktop, { machine: computer });
    await until(window.text).toContain("This game waits until you host again.");
    expectClosed();
    await press(window, "Host again");
    await until(window.text).toContain("Hosting at 192.168.77.10:7448");
    await guest.page.goto(link);
    await guest.boardShown();
    await until(() => guest.counts()).toBe(turnedRound(left));
    await sow(3);
    await until(() => guest.counts()).toBe("5,0,5,5,5,5/0,5,0,6,6,5 0 1");
    await guest.settled();
    await guest.page.close();

    await press(window, "Home", "Play a friend", "Host on this network", "Two others", "Invite");
    await until(() => scan(desktop)).not.toBe(link);
    const shared = await scan(desktop);
    const first = await openOnPhone(shared);
    await until(() => first.view.table.detail.seats?.s).toBeTruthy();
    const pair = [first, await openOnPhone(shared)];
    await until(() => Promise.all(pair.map((phone) => phone.counts()))).toEqual([START, START]);
    for (;;) {
      const mover = () => pair.find(({ view }) => view.table.awaitsPerson);
      const isOver = () => pair.every(({ view }) => view.table.detail.result);
      await vi.waitUntil(() => isOver() || mover(), PATIENCE);
      if (isOver()) break;
      const phone = mover();
      const { revision, view } = phone.bridge.latest;
      await phone.settled();
      await phone.page.keyboard.press(`${view.table.board.moves[0].pit}`);
      await vi.waitUntil(() => phone.bridge.latest.revision !== revision, PATIENCE);
    }
    await until(() => Promise.all(pair.map((phone) => phone.phase()))).toEqual(["over", "over"]);
    const final = await first.counts();
    expect(await pair[1].counts()).toBe(turnedRound(final));
    await until(() => countsOf(window)).toBe(final);
    await Promise.all(pair.map(({ page }) => page.close()));

    await window.session("/refresh", {});
    await until(window.text).toContain("Hosting at 192.168.77.10:7448");
    await press(window, "Stop");
    await until(window.text).not.toContain("Hosting at");
    expectClosed();
  },
);
