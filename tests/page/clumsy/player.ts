import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { ask, PASSWORD, startServer } from "../support/online";
import { ANDROID, launchInShell } from "../support/shell";
import { seatCorrespondent } from "./correspondent";
import { Dice } from "./dice";
import { seatFriend } from "./friend";
import { Ledger } from "./ledger";
import { MOVES } from "./moves";
import { probe } from "./probe";
import { seatRival } from "./rival";

const PHONES = [
  [320, 568],
  [360, 640],
  [360, 740],
  [375, 667],
  [390, 844],
  [412, 915],
  [820, 1180],
];

/** A seeded player with a clumsy thumb, on an Android phone, with an account and a friend online. */
export async function clumsyPlayer(seed, settings, save) {
  const [dice, server] = [new Dice(seed), await startServer()];
  const [width, height] = dice.pick(PHONES);
  const size = { width, height };
  const shell = await server.guest({
    open: (options) => launchInShell(ANDROID, options),
    size,
    save,
    time: null,
    settings: { speed: dice.pick(["instant", "fast", "fast", "normal"]), ...settings },
  });
  const { app } = shell;
  await ask(app, { kind: "signUp", name: "Clumsy", password: PASSWORD, age: 30 });
  await ask(app, { kind: "forgetRecoveryCode" });
  const player = new Player({ seed, dice, shell, app, size, page: app.page });
  player.rival = await seatRival(server, app, new Dice(seed + 1));
  player.friend = await seatFriend(server, app, new Dice(seed + 2));
  player.correspondent = await seatCorrespondent(server, app, new Dice(seed + 3));

  await app.page.exposeFunction("sawEnding", (mode) => player.isDead || player.ledger.saw(mode));
  app.onCommand = (command) => player.isDead || player.ledger.heard(command);
  await app.page.addInitScript(probe);
  await app.restart();
  return player;
}

class Player {
  log = [];
  isDead = false;

  constructor(parts) {
    Object.assign(this, parts);
    this.ledger = new Ledger(this.app);
  }

  /** Makes one move, picked by `weights`, and checks all that must always hold. */
  async step(weights) {
    const move = this.dice.weighted(weights);
    // Most moves follow at once, and the others at any instant of what is playing.
    await sleep(Math.max(0, this.dice.between(-300, 300)));
    this.log.push(`${this.app.view.table.mode}: ${move}`);
    try {
      this.log.push(`${this.log.pop()} ${(await MOVES[move](this)) ?? ""}`);
      expect(await this.page.evaluate(() => window.probe.endGesture())).toEqual([]);
      expect(await this.countedEarly()).toEqual([]);
      // A screen may take a frame to follow, but must do so with no help from the player.
      await expect.poll(() => this.faults(), { interval: 15, timeout: 10_000 }).toEqual([]);
    } catch (error) {
      await this.app.screenshot(`clumsy-${this.seed}`);
      const where = `seed ${this.seed} at ${this.size.width}×${this.size.height}`;
      error.message = `${where}, step ${this.log.length}, after:\n${this.log.slice(-12).join("\n")}\n${error.message}`;
      throw error;
    }
  }

  /** What has counted while its seeds are still falling. Waiting for the card would excuse it. */
  async countedEarly() {
    const kept = await this.ledger.kept();
    return (await this.app.phase()) === "busy" ? this.ledger.surplus(kept) : [];
  }

  async faults() {
    const onScreen = await this.page.evaluate((size) => window.probe.faults(size), this.size);
    return [...this.app.errors, ...onScreen, ...(await this.ledger.faults())];
  }
}
