import { readFileSync } from "node:fs";
import { join } from "node:path";

const COUNTED = ["classic", "rivals", "oware", "toguz", "mangala", "avalanche", "congkak"];
const MODES = [...COUNTED, "boss", "twoPlayers"];
const ON_A_SERVER = ["online", "friend"];

/** `items`, less one for each of `others`. */
function without(items, others) {
  const left = [...items];
  for (const other of others) if (left.includes(other)) left.splice(left.indexOf(other), 1);
  return left;
}

/** The endings that the player has been shown, to hold Statistics and History against. */
export class Ledger {
  /** By game and moves. */
  #shown = new Map();
  /** Each game's first ending since the statistics were reset, and the games from before that. */
  #counted = new Map();
  #forgotten = new Set();
  #deleted = 0;
  #online = new Set();

  constructor(app) {
    this.app = app;
  }

  get endings() {
    return this.#shown.size + this.#online.size;
  }

  /** A result card has appeared. The backend cannot have moved on: the page has sent nothing since. */
  saw(mode) {
    const { board, ending } = this.app.view.table;
    if (mode === "online") this.#online.add(this.app.view.online.game?.game.id);
    if (!MODES.includes(mode) || !ending) return;
    const { seed, game } = this.#contestOf(mode);
    this.#shown.set(`${seed} ${game.pits}`, `${board.stores.s}-${board.stores.n}`);
    if (COUNTED.includes(mode) && !this.#counted.has(seed) && !this.#forgotten.has(seed)) {
      this.#counted.set(seed, { s: "won", n: "lost" }[ending.winner] ?? "tied");
    }
  }

  /** The page has sent `command`. */
  heard({ type, request }) {
    if (type === "history" && request.kind === "delete") {
      if (!ON_A_SERVER.some((mode) => request.key.id.startsWith(mode))) this.#deleted++;
    }
    if (type === "resetStatistics") {
      for (const seed of this.#counted.keys()) this.#forgotten.add(seed);
      this.#counted.clear();
    }
  }

  /** What Statistics and History hold now. */
  async kept() {
    const rows = (await this.#history()).filter(({ mode }) => !ON_A_SERVER.includes(mode));
    const results = ["won", "tied", "lost"].flatMap((result) =>
      this.app.view.statistics.flatMap((tally) => Array(tally[result]).fill(result)),
    );
    return { results, scores: rows.map(({ stores }) => `${stores.s}-${stores.n}`) };
  }

  surplus({ results, scores }) {
    return [
      ...without(results, this.#counted.values()).map((one) => `a game is ${one}, unseen`),
      ...without(scores, this.#shown.values()).map((one) => `History has ${one}, unseen`),
    ];
  }

  async faults() {
    const kept = await this.kept();
    const unlisted = without(this.#shown.values(), kept.scores);
    return [
      ...this.surplus(kept),
      ...without(this.#counted.values(), kept.results).map((one) => `a game ${one} is not counted`),
      ...(unlisted.length > this.#deleted ? [`History lacks some of ${unlisted}`] : []),
    ];
  }

  #contestOf(mode) {
    // For a moment in each save, one file has been renamed away and the next is not yet in place.
    for (let tries = 100_000; ; tries--) {
      try {
        return JSON.parse(readFileSync(join(this.app.folder, "save.json"), "utf8"))[mode].contest;
      } catch (error) {
        if (error.code !== "ENOENT" || tries === 0) throw error;
      }
    }
  }

  async #history(from = null) {
    const filter = { mode: null, level: null, outcome: null };
    const request = { kind: "list", filter, from };
    const { page } = (await this.app.bridge.request({ type: "history", request })).reply;
    return [...page.games, ...(page.next ? await this.#history(page.next) : [])];
  }
}
