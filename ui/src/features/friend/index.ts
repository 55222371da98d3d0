import { computed, effect } from "@preact/signals";
import type { Feature } from "../../play/feature";
import { openSheet } from "../../play/sheets";
import { view } from "../../play/store";
import { afterCommands, isSheetOpen, waitingGames } from "./state";

declare module "../../play/feature" {
  interface Sheets {
    friend: object;
  }
}

export const friend = {
  presenters: { friend: async () => (await import("./presenter")).presenter },
  words: ["aliases", "friend", "games", "share", "result"],
  sheets: { friend: async () => (await import("./sheet")).FriendSheet },
  waiting: () => waitingGames().length,
  start: tellOfFailures,
} satisfies Feature;

/** A link can fail while any game is on the board. The sheet says why, and leads on. */
function tellOfFailures(): void {
  const isUntold = computed(() => view.value.friend.failure !== null && !isSheetOpen.value);
  effect(() => {
    if (isUntold.value) void afterCommands().then(() => isUntold.value && openSheet("friend"));
  });
}
