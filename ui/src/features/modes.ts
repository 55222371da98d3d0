/** Each mode's code and words, which are loaded when its game first comes to the board. */

import type { Detail } from "../bindings";
import { type PresenterOf, providePresenter } from "../play/presenter";
import { loadWords } from "../strings";
import { pepper } from "./pepper/presenter";

interface Parts<Kind extends Detail["kind"]> {
  code(): Promise<PresenterOf<Kind>>;
  /** The files of `strings` that it needs beyond the board's. A test holds the list to its code. */
  words: string[];
}

export const MODES: { [Kind in Detail["kind"]]: Parts<Kind> } = {
  pepper: { code: async () => pepper, words: [] },
  boss: { code: async () => (await import("./bosses/presenter")).boss, words: ["bosses"] },
  online: {
    code: async () => (await import("./online/presenter")).onlineGame,
    words: ["account", "bosses", "online"],
  },
  puzzle: {
    code: async () => (await import("./puzzles/presenter")).puzzle,
    words: ["bosses", "puzzles", "review"],
  },
  review: {
    code: async () => (await import("./review/presenter")).reviewOf,
    words: ["bosses", "history", "records", "review"],
  },
  tutorial: {
    code: async () => (await import("./tutorial/presenter")).tutorial,
    words: ["bosses", "tutorial"],
  },
  twoPlayers: { code: async () => (await import("./two-players/presenter")).twoPlayers, words: [] },
};

const loaded = new Set<Detail["kind"]>();

export async function loadMode<Kind extends Detail["kind"]>(kind: Kind): Promise<void> {
  if (loaded.has(kind)) return;
  const { code, words } = MODES[kind];
  const [presenter] = await Promise.all([code(), loadWords(words)]);
  providePresenter(kind, presenter);
  loaded.add(kind);
}
