/** Asks the browser not to clear the games, and tells the player once if it will not promise. */

import { effect, signal } from "@preact/signals";
import { raiseBanner } from "../src/kit/banner";
import { falling, shown } from "../src/play/director";
import { view } from "../src/play/store";
import { loadWords, t } from "../src/strings";

const TOLD = `mancala ${new URL(".", location.href).pathname} told of storage`;
/** Firefox puts the question to the player. The others decide in silence. */
const ASKS_THE_PLAYER = /Firefox\//.test(navigator.userAgent);

/** A page on plain http has no way to ask. */
export const canAsk = navigator.storage?.persist !== undefined;
export const isLasting = signal(false);

export async function askToLast(): Promise<void> {
  isLasting.value = canAsk && (await navigator.storage.persist().catch(() => false));
}

/** It asks at the first move, when there is something to lose, and tells at the end of a game. */
export function seekLastingStorage(): void {
  void navigator.storage?.persisted?.().then((answer) => {
    isLasting.value ||= answer;
  }, console.warn);
  once(
    () => falling.value !== null,
    () => {
      if (!ASKS_THE_PLAYER) void askToLast();
      once(hasFinishedAGame, () => void tellOnce().catch(() => {}));
    },
  );
}

function hasFinishedAGame(): boolean {
  const { ending, mode } = shown.value;
  // A warning about saving says more.
  return (
    ending !== null && mode !== "tutorial" && mode !== "review" && view.value.notices.length === 0
  );
}

/** It rejects where nothing can be stored, and then has nothing to add. */
async function tellOnce(): Promise<void> {
  if (isLasting.value || localStorage.getItem(TOLD)) return;
  await loadWords(["browser"]);
  localStorage.setItem(TOLD, "yes");
  await askToLast();
  if (!isLasting.value) raiseBanner("command", { text: t("storage-fleeting-news"), news: "save" });
}

function once(holds: () => boolean, act: () => void): void {
  let isDone = false;
  const stop = effect(() => {
    if (isDone || !holds()) return;
    isDone = true;
    queueMicrotask(() => {
      stop();
      act();
    });
  });
}
