import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { PSEUDO } from "../../../ui/src/strings/pseudo";
import { Bridge } from "./bridge";
import { ORIGIN, openPageBrowser, provideBridge, sharedBrowser } from "./browser";
import { tapDeliberately } from "./thumb";

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };

/**
 * Opens the page on a fresh backend, for the length of the test. An error logged by the page
 * fails the test. `save` is merged into an empty save; `time: null` lets the clock run;
 * `pseudo` is "ltr" or "rtl"; `context` holds more of Playwright's options.
 */
export async function launch(options = {}) {
  const { size = DESKTOP, touch = false, settings, save, files = {}, context } = options;
  const folder = mkdtempSync(join(tmpdir(), "mancala-"));
  const stored = {
    "preferences.json": { version: 1, speed: "instant", sound: false, ...settings },
    ...(save && {
      "save.json": { version: 1, mode: "classic", gamesStarted: 1, statistics: [], ...save },
    }),
    ...files,
  };
  for (const [name, value] of Object.entries(stored)) {
    writeFileSync(join(folder, name), typeof value === "string" ? value : JSON.stringify(value));
  }

  const device = await (await sharedBrowser(openPageBrowser)).newContext({
    viewport: size,
    hasTouch: touch,
    isMobile: touch,
    // Drawing motion is slow here, and a mouse at instant speed only waits for it to end.
    reducedMotion: touch || settings?.speed ? "no-preference" : "reduce",
    ...context,
  });
  device.setDefaultTimeout(60_000);
  await provideBridge(device);
  const app = new App(await device.newPage(), folder, options);
  onTestFinished(async () => {
    await device.close();
    await app.bridge?.kill();
    rmSync(folder, { recursive: true });
    expect(app.errors).toEqual([]);
  });
  if (touch) await tapDeliberately(app.page);
  await app.page.exposeFunction("requestOfBridge", (command) => {
    if (command) app.onCommand?.(command);
    return app.bridge.request(command);
  });
  await app.restart();
  return app;
}

/** A saved game that stands at `position`. */
export function contestAt(rules, position) {
  return { game: { rules, start: position, pits: [] }, seed: 1, aided: false, counted: false };
}

/** A save whose game against Pepper stands at `position`. */
export function pepperAt(position, rules = "kalah", level = "steady") {
  const mode = rules === "rivals" ? "rivals" : "classic";
  return { mode, [mode]: { level, contest: contestAt(rules, position) } };
}

export class App {
  errors = [];

  constructor(page, folder, options) {
    Object.assign(this, { page, folder, options });
    page.on("pageerror", (error) => this.errors.push(error.stack ?? error.message));
    page.on("console", (line) => line.type() === "error" && this.errors.push(line.text()));
  }

  /** Kills the backend with no warning, and starts it and the page again. */
  async restart(whileDead) {
    const { time = 1_800_000_000_000, env, pseudo } = this.options;
    await this.bridge?.kill();
    // The page dies too, and must not speak to the next backend.
    if (this.bridge) await this.page.goto("about:blank");
    whileDead?.();
    this.bridge = new Bridge(this.folder, time, env);
    this.bridge.onUpdate = (update) =>
      this.page.evaluate((sent) => window.deliverUpdate?.(sent), update).catch(() => {});
    await this.page.goto(pseudo ? `${ORIGIN}/?pseudo=${pseudo}` : ORIGIN);
    await this.page.locator("[data-phase]").waitFor();
  }

  /** The save as it is on the disk now, in the form of `launch`'s `files`. */
  storedGame() {
    return { "save.json": readFileSync(join(this.folder, "save.json"), "utf8") };
  }

  /** The backend's latest view. */
  get view() {
    return this.bridge.latest.view;
  }

  /** Sends a command past the page, to set a scene. */
  async send(command) {
    const { reply, error } = await this.bridge.request(command);
    if (error) throw new Error(JSON.stringify(error));
    await this.page.evaluate(() => {});
    return reply;
  }

  pit(place) {
    return this.page.locator(`[data-pit="${place}"]`);
  }

  /** A button of the topmost dialog, or of the page if none is open. A string must match whole. */
  button(name) {
    const top = this.page.locator("body, dialog[open]").last();
    return top.getByRole("button", { name: this.say(name), exact: true });
  }

  /** English words, or a pattern of them, in the page's language. */
  say(words) {
    if (!this.options.pseudo) return words;
    const { transform } = PSEUDO[this.options.pseudo];
    return typeof words === "string" ? transform(words) : new RegExp(transform(words.source));
  }

  /** Opens Home and waits for it, since its code is loaded only when it is asked for. */
  async openHome() {
    const home = this.button("Home");
    await (this.options.touch ? home.tap() : home.click());
    await this.page.locator("dialog[open] .home-today").waitFor({ state: "attached" });
  }

  /** Opens Home and presses the entry whose name begins with `name`. Today's cards come late, and may begin alike. */
  async menu(name) {
    await this.button("Home").click();
    const entry = this.button(new RegExp(`^${name}`));
    await entry.and(this.page.locator(":not(.today-card)")).click();
  }

  phase() {
    return this.page.locator("[data-phase]").getAttribute("data-phase");
  }

  async message() {
    return (await this.page.locator("#message .told").textContent()).trim();
  }

  /** Waits until the board is `ready` or `over`. */
  settled() {
    return this.page.locator('[data-phase="ready"], [data-phase="over"]').waitFor();
  }

  /** Clicks or taps a pit, and waits for the move and any reply. */
  async sow(place) {
    await this.settled();
    await (this.options.touch ? this.pit(place).tap() : this.pit(place).click());
    await this.settled();
  }

  /** Plays to the end by the number keys; `choose` picks among the legal moves. */
  async playOut(choose = (moves) => moves.at(-1)) {
    for (await this.settled(); (await this.phase()) !== "over"; await this.settled()) {
      await this.page.keyboard.press(`${(await choose(this.view.table.board.moves)).pit}`);
    }
  }

  /** The counts on screen, as in a position: `4,4,4/4,4,4 0 0`. */
  counts() {
    return this.page.evaluate(() => {
      const count = (element) => element.dataset.count;
      const row = (side) =>
        [...document.querySelectorAll(`[data-pit^="${side}"]`)]
          .sort((one, other) => one.dataset.pit.localeCompare(other.dataset.pit))
          .map(count);
      const store = (side) => count(document.querySelector(`[data-store="${side}"]`));
      return `${row("s")}/${row("n")} ${store("s")} ${store("n")}`;
    });
  }

  /** Saves a picture if SCREENSHOTS names a folder. */
  async screenshot(name) {
    if (!process.env.SCREENSHOTS) return;
    mkdirSync(process.env.SCREENSHOTS, { recursive: true });
    const path = join(process.env.SCREENSHOTS, `${name}.png`);
    await this.page.screenshot({ path, animations: "disabled" });
  }
}
