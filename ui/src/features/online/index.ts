import { computed, effect } from "@preact/signals";
import type { GameChoice } from "../../bindings";
import type { Feature } from "../../play/feature";
import { report, view } from "../../play/store";
import { loadWords } from "../../strings";

declare module "../../play/feature" {
  interface Sheets {
    lobby: object;
    server: object;
    /** `game` is the one that the sheet starts on. */
    challenge: { player: { id: number; name: string }; game?: GameChoice };
  }
}

export const online = {
  presenters: { online: async () => (await import("./presenter")).presenter },
  words: ["account", "games", "online", "share", "result"],
  sheets: {
    lobby: async () => (await import("./follow")).Entrance,
    server: async () => (await import("./server")).ServerSheet,
    challenge: async () => (await import("./challenge")).ChallengeSheet,
  },
  settings: async () => (await import("./settings")).OnlineSettings,
  start: followNews,
} satisfies Feature;

/** Only a player with an account has news to hear, and the board does not wait for it. */
function followNews(): void {
  const hasAccount = computed(() => view.value.online.account !== null);
  effect(() => {
    if (!hasAccount.value) return;
    const since = view.peek().online;
    const parts = Promise.all([import("./follow"), loadWords(online.words)]);
    void parts.then(([{ followOnline }]) => followOnline(since), report);
  });
}
