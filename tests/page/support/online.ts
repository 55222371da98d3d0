import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished } from "vitest";
import { launch } from "./app";
import { Bridge } from "./bridge";
import { program } from "./paths";

const SERVER = program("mancala-server");

export const PASSWORD = "seven green pearls";

/** A real server on loopback with an empty database, for the length of the test. */
export async function startServer(options = []) {
  if (!existsSync(SERVER)) throw new Error("run `cargo build -p mancala-server` first");
  const server = Object.assign(new Server(), { options });
  onTestFinished(async () => {
    await Promise.all([server, ...server.unseen].map((process) => process.kill()));
    rmSync(server.folder, { recursive: true });
  });
  await server.start();
  return server;
}

class Server {
  folder = mkdtempSync(join(tmpdir(), "mancala-server-"));
  address = "127.0.0.1:0";
  unseen = [];
  #database = ["--database", join(this.folder, "server.db")];
  #process;
  #exited;

  /** After `kill`, it comes back at the same address. */
  async start() {
    const about = ["--operator", "The Pearl Club", "--contact", "help@example.org"];
    const options = [...this.#database, ...about, ...this.options];
    this.#process = spawn(SERVER, [...options, "--listen", this.address], {
      stdio: ["ignore", "ignore", "pipe"],
    });
    this.#exited = once(this.#process, "exit");
    const log = [];
    this.address = await new Promise((resolve, reject) => {
      this.#exited.then(() => reject(new Error(`the server ended:\n${log.join("\n")}`)));
      createInterface(this.#process.stderr).on("line", (line) => {
        log.push(line);
        if (line.includes('"listening"')) resolve(JSON.parse(line).address);
      });
    });
  }

  async kill() {
    this.#process.kill("SIGKILL");
    await this.#exited;
  }

  /** Runs an operator's command. */
  operate(...words) {
    return JSON.parse(execFileSync(SERVER, [...this.#database, "--json", ...words]));
  }

  get #env() {
    return { MANCALA_SERVER: `ws://${this.address}/play` };
  }

  /** A guest whose default server is this one. A tour passes its `open` in place of `launch`. */
  guest({ open = launch, ...options } = {}) {
    return open({ env: this.#env, ...options });
  }

  /** A way here for an app that is given its `env`. `loseReply` breaks it at the server's next word. */
  async relay() {
    const [host, port] = this.address.split(":");
    let loses = false;
    const listener = createServer((app) => {
      const server = connect(Number(port), host);
      const cut = () => [app, server].map((socket) => socket.destroy());
      for (const socket of [app, server]) socket.on("error", cut).on("close", cut);
      app.pipe(server).on("data", (bytes) => {
        if (loses) cut();
        else app.write(bytes);
        loses = false;
      });
    }).listen(0, host);
    await once(listener, "listening");
    onTestFinished(() => void listener.close());
    return {
      env: { MANCALA_SERVER: `ws://${host}:${listener.address().port}/play` },
      loseReply() {
        loses = true;
      },
    };
  }

  /** An app with no page, which costs far less. `ask` and `send` drive it. */
  async unseenGuest() {
    const bridge = new Bridge(mkdtempSync(join(this.folder, "app-")), null, this.#env);
    this.unseen.push(bridge);
    await bridge.request();
    return {
      bridge,
      send: (command) => bridge.request(command),
      get view() {
        return bridge.latest.view;
      },
    };
  }

  /** The same, signed up. */
  async unseenPlayer(name) {
    const app = await this.unseenGuest();
    await ask(app, { kind: "signUp", name, password: PASSWORD, age: 30 });
    return app;
  }

  /** An app that is signed up and connected, with its board in sight. */
  async player(name, { age = 30, ...options } = {}) {
    const app = await this.guest(options);
    await ask(app, { kind: "signUp", name, password: PASSWORD, age });
    await ask(app, { kind: "forgetRecoveryCode" });
    await app.page.locator("dialog[open] .purse").waitFor();
    await app.page.keyboard.press("Escape");
    await app.page.locator("dialog").waitFor({ state: "detached" });
    return app;
  }
}

let lastTicket = 2e9;

/** Makes an online request past the page, to set a scene, and waits for it to succeed. */
export async function ask(app, request) {
  const { bridge } = app;
  const [ticket, deliver] = [++lastTicket, bridge.onUpdate];
  const answered = new Promise((resolve) => {
    bridge.onUpdate = (update) => {
      deliver(update);
      const found = update.view.online.answers.find((one) => one.ticket === ticket);
      if (found) resolve(found.answer);
    };
  });
  await app.send({ type: "online", request, ticket });
  const answer = await answered;
  bridge.onUpdate = deliver;
  if (answer.kind === "failed") throw new Error(JSON.stringify(answer.problem));
  return answer;
}

export const idOf = (app) => app.view.online.account.profile.player.id;

export async function befriend(one, other) {
  await ask(one, { kind: "addFriend", player: idOf(other) });
  await ask(other, { kind: "addFriend", player: idOf(one) });
}

/** Challenges a friend, and gives the challenge's id once the friend has it. */
export async function challenge(one, other, terms = {}) {
  const agreed = { board: "kalaha", clock: "relaxed", stake: 0, ...terms };
  await ask(one, { kind: "challenge", player: idOf(other), terms: agreed });
  const { id } = one.view.online.friends.challenges.find(({ incoming }) => !incoming);
  await expect.poll(() => other.view.online.friends.challenges.map(({ id }) => id)).toContain(id);
  return id;
}

/** Seats two players at a game, and gives them back with the first mover in front. */
export async function startGame(one, other, terms = {}) {
  await befriend(one, other);
  await ask(other, { kind: "acceptChallenge", challenge: await challenge(one, other, terms) });
  return seated(one, other);
}

/** The first of `players` sows once, and `loser` resigns. */
export async function finishGame(players, loser = players[0]) {
  const gameOf = (player) => player.view.online.game.game;
  await players[0].send({ type: "sow", pit: 1, revision: players[0].bridge.latest.revision });
  await expect.poll(() => gameOf(loser).pits.length).toBe(1);
  await ask(loser, { kind: "resign", game: gameOf(loser).id });
  await expect.poll(() => players.every((player) => gameOf(player).result)).toBe(true);
}

/** Waits until both are at a running game, and gives them back with the first mover in front. */
export async function seated(...players) {
  for (const player of players) {
    await expect.poll(() => player.view.online.game?.game.result).toBe(null);
    await player.page
      ?.locator('[data-mode="online"] [data-phase]:not([data-phase="over"])')
      .waitFor();
  }
  return players[0].view.online.game.game.first === "s" ? players : players.reverse();
}

/** Plays to the end by clicks. Were both to choose their pits alike, most boards would tie. */
export async function playOut(...players) {
  for (;;) {
    let phases = [];
    const canGoOn = async () => {
      phases = await Promise.all(players.map((player) => player.phase()));
      return phases.includes("ready") || phases.every((phase) => phase === "over");
    };
    await expect.poll(canGoOn).toBe(true);
    const mover = players[phases.indexOf("ready")];
    if (!mover) return;
    await mover
      .pit(`s${mover.view.table.board.moves.at(mover === players[0] ? 0 : -1).pit}`)
      .click();
  }
}

/** Plays to the end past the page, which needs none. */
export async function playOutUnseen(players) {
  const isOver = () => players.every(({ view }) => view.online.game.game.result);
  const mover = () => players.find(({ view }) => view.table.awaitsPerson);
  for (;;) {
    await expect.poll(() => isOver() || mover() !== undefined, { interval: 5 }).toBe(true);
    if (isOver()) return;
    const { revision, view } = mover().bridge.latest;
    await mover().send({ type: "sow", pit: view.table.board.moves[0].pit, revision });
  }
}

/** The topmost dialog. */
export const sheet = (app) => app.page.locator("dialog[open]").last();

/** Waits until the topmost dialog, or the page if none is open, shows `text`. */
export const shows = (app, text) =>
  app.page.locator("body, dialog[open]").last().getByText(app.say(text)).first().waitFor();

/** Fills the topmost dialog's fields by the start of their labels, and presses Enter. */
export async function submit(app, fields) {
  for (const [label, value] of Object.entries(fields)) {
    await sheet(app)
      .getByLabel(app.say(new RegExp(`^${label}`)))
      .fill(value);
  }
  await app.page.keyboard.press("Enter");
}

/** Answers sign-up's question about age, and confirms the answer. */
export async function giveAge(app, years) {
  await submit(app, { "How old": `${years}` });
  await app.button("Yes, continue").click();
}
