import { effect, untracked } from "@preact/signals";
import type { OnlineView } from "../bindings";
import { closeAll, hasLayers } from "../kit/layers";
import { vibrate } from "../platform/haptics";
import { focusBoard } from "../play/director";
import { playSound } from "../sound";
import { openLobby } from "./lobby";
import { deliver, describe, fail, online } from "./request";

/** Hands on the answers to requests, and takes the player to where the news is. */
export function followOnline(): void {
  let last = online.peek();
  effect(() => {
    const [before, now] = [last, online.value];
    last = now;
    untracked(() => {
      now.answers.forEach(deliver);
      if (now.address === before.address) turnTo(now, before);
    });
  });
}

function turnTo(now: OnlineView, before: OnlineView): void {
  const game = now.game?.game;
  const hasNewCode = now.recoveryCode && now.recoveryCode !== before.recoveryCode;
  if (game && !game.result && game.id !== before.game?.game.id && !hasNewCode) {
    closeAll();
    playSound({ kind: "freeTurn", side: "s" });
    vibrate("firm");
    setTimeout(focusBoard);
  } else if (hasNewCode || !now.account !== !before.account) {
    if (hasNewCode || hasLayers()) {
      closeAll();
      openLobby();
    } else if (now.signedOutBy) {
      fail(describe(now.signedOutBy));
    }
  }
}
