import { effect, untracked } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { OnlineView } from "../../bindings";
import { dismissBanner } from "../../kit/banner";
import { closeAll, hasLayers, overlay } from "../../kit/layers";
import { vibrate } from "../../platform/haptics";
import { playSound } from "../../platform/sound";
import { focusBoard } from "../../play/director";
import { view } from "../../play/store";
import { LobbySheet, openLobby } from "./lobby";
import { OnlineNews } from "./news";
import { describe, fail, online, requestQuietly } from "./request";

/** The lobby as other features open it. A guest is followed from here on, to be seen signing in. */
export function Entrance(): JSX.Element {
  useEffect(() => followOnline({ ...online.peek(), recoveryCode: null }), []);
  return <LobbySheet />;
}

/**
 * Shows offers and news over every screen from now on, and takes the player to a game that begins.
 * Only the first call does anything. `since` is the state that called for it.
 */
export function followOnline(since: OnlineView): void {
  if (overlay.peek() === OnlineNews) return;
  overlay.value = OnlineNews;
  if (since.recoveryCode) openLobby();
  let [last, lastPlayer] = [since, view.peek().household.present];
  effect(() => {
    const [before, now, player] = [last, online.value, view.peek().household.present];
    // What differs from another player's account is no news.
    const isSame = now.address === before.address && player === lastPlayer;
    [last, lastPlayer] = [now, player];
    if (isSame) untracked(() => turnTo(now, before));
  });
  forgetWithTheGame();
}

/** Neither an error nor news stays on over the next game. */
function forgetWithTheGame(): void {
  let last = view.peek();
  effect(() => {
    const [before, now] = [last, view.value];
    last = now;
    const isNew = now.table.sowings === 0 && before.table.sowings > 0;
    const isOther = now.online.game?.game.id !== before.online.game?.game.id;
    if (!isNew && !isOther && now.table.mode === before.table.mode) return;
    untracked(() => {
      if (!hasLayers()) dismissBanner("screen");
      if (before.online.news && now.online.news) void requestQuietly({ kind: "dismissNews" });
    });
  });
}

function turnTo(now: OnlineView, before: OnlineView): void {
  const game = now.game?.game;
  const hasNewCode = now.recoveryCode && now.recoveryCode !== before.recoveryCode;
  const hasNewGame =
    (game && !game.result && game.id !== before.game?.game.id) ||
    (now.openedChallenge !== null && now.openedChallenge !== before.openedChallenge);
  if (hasNewGame && !hasNewCode) {
    closeAll();
    playSound({ kind: "freeTurn", side: "s" });
    vibrate("firm");
    setTimeout(focusBoard);
  } else if (hasNewCode || !now.account !== !before.account) {
    if (hasNewCode || hasLayers()) {
      closeAll();
      openLobby();
    } else if (now.signedOutBy) {
      // After the board has changed, which takes the last banner away.
      const why = describe(now.signedOutBy);
      setTimeout(() => fail(why));
    }
  }
}
