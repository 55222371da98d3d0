import { effect, untracked } from "@preact/signals";
import type { FriendDetail, FriendRequest } from "../../bindings";
import { closeTop, confirm } from "../../kit/layers";
import { goToBoard } from "../../play/actions";
import { perform, view } from "../../play/store";
import { t } from "../../strings";
import { hasFreeSeat, isConnecting } from "./seats";
import { onBoard } from "./state";

export function request(request: FriendRequest): Promise<void> {
  return perform({ type: "friend", request });
}

/** Resolves once the server has answered the invitation or the link on the board, or has failed to. */
export function attemptEnded(): Promise<void> {
  return new Promise((resolve) => {
    const stop = effect(() => {
      const detail = onBoard();
      if (!detail || !isConnecting(detail)) queueMicrotask(() => resolve(stop()));
    });
  });
}

export function askToResign(): void {
  const text = t(view.peek().table.sowings > 0 ? "friend-resign-text" : "friend-call-off-text");
  ask({ title: t("friend-resign-title"), text, yes: t("friend-resign") }, { kind: "resign" });
}

/** What leaving would cost the player, if anything. */
function costOfLeaving(detail: FriendDetail): "invitation" | "game" | "series" | null {
  if (detail.stage !== "open" || detail.role === "watcher") return null;
  if (hasFreeSeat(detail)) return "invitation";
  if (detail.role === "host") return null;
  return detail.result ? "series" : "game";
}

export function labelOfLeaving(detail: FriendDetail): string {
  if (isConnecting(detail)) return t("cancel");
  if (detail.stage === "closed") return t("friend-remove");
  const cost = costOfLeaving(detail);
  return cost ? t("friend-leave", { cost }) : t("friend-stop-watching");
}

export function leave(detail: FriendDetail): unknown {
  const request: FriendRequest = { kind: "leave", id: detail.id };
  const cost = costOfLeaving(detail);
  if (!cost) return goToBoard({ type: "friend", request });
  const [title, text] = [t("friend-leave-title", { cost }), t("friend-leave-text", { cost })];
  return ask({ title, text, yes: t("friend-leave", { cost }) }, request);
}

/** The question goes by itself if news makes it a different one, as when the game ends first. */
function ask(words: { title: string; text: string; yes: string }, request: FriendRequest): void {
  const subject = () => {
    const detail = onBoard();
    const hasBegun = view.value.table.sowings > 0;
    return detail && `${detail.id} ${detail.game} ${costOfLeaving(detail)} ${hasBegun}`;
  };
  const asked = subject();
  const onClose = effect(() => {
    if (subject() === asked) return;
    untracked(closeTop);
    onClose();
  });
  confirm({ ...words, onClose }, () => goToBoard({ type: "friend", request }));
}
