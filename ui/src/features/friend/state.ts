/** The little that every launch needs of this feature. */

import { signal } from "@preact/signals";
import type { FriendDetail, FriendGame } from "../../bindings";
import { answered } from "../../platform/backend";
import { view } from "../../play/store";

export const isSheetOpen = signal(false);

/** The game on the board as it is now, even while its seeds lag behind. */
export function onBoard(): FriendDetail | null {
  const { detail } = view.value.table;
  return detail.kind === "friend" ? detail : null;
}

export function waits({ standing }: FriendGame): boolean {
  return standing === "yourTurn" || standing === "asked" || standing === "ended";
}

export function waitingGames(): FriendGame[] {
  return view.value.friend.games.filter((game) => waits(game) && game.id !== onBoard()?.id);
}

/** Resolves after the commands of this moment are answered, and their senders have closed any sheets. */
export async function afterCommands(): Promise<void> {
  const nextTask = () => new Promise((resolve) => setTimeout(resolve));
  await nextTask().then(answered).then(nextTask);
}
