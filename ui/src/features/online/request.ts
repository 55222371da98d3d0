import { computed, effect } from "@preact/signals";
import type { OnlineAnswer, OnlineRequest, Problem } from "../../bindings";
import { banners, dismissBanner, raiseBanner } from "../../kit/banner";
import { confirm } from "../../kit/layers";
import { send } from "../../platform/backend";
import { explain } from "../../platform/failure";
import { view } from "../../play/store";
import { t, tCase } from "../../strings";

export const online = computed(() => view.value.online);

/** A reloaded page must not take an answer that was meant for the one before it. */
let lastTicket = Math.floor(Math.random() * 1e9);

export function describe(cause: Problem): string {
  // A player who is signed in has typed neither a name nor a code.
  return tCase("problem", { ...cause, who: online.value.account ? "player" : "guest" });
}

/** Resolves to the answer, and tells the player nothing of a failure. */
export function requestQuietly(request: OnlineRequest): Promise<OnlineAnswer> {
  const ticket = ++lastTicket;
  let stop: () => void;
  return new Promise<OnlineAnswer>((resolve) => {
    stop = effect(() => {
      const answered = online.value.answers.find((one) => one.ticket === ticket);
      if (answered) resolve(answered.answer);
    });
    send({ type: "online", request, ticket }).catch(({ message: detail }) =>
      resolve({ kind: "failed", problem: { code: "malformed", detail } }),
    );
  }).finally(() => stop());
}

/** Resolves to the answer, or to null once the player has been told why there is none. */
export async function request(asked: OnlineRequest, done?: string): Promise<OnlineAnswer | null> {
  dismissBanner("screen");
  const answer = await requestQuietly(asked);
  if (answer.kind !== "failed") {
    if (done) tell(done);
    return answer;
  }
  if (answer.problem.code === "clearText") {
    return (await acceptsClearText()) ? request(asked, done) : null;
  }
  fail(describe(answer.problem));
  if (["dropped", "idle"].includes(answer.problem.code)) correctOnceConnected();
  return null;
}

/** Keeps the banner about a lost connection true, for as long as it stands. */
function correctOnceConnected(): void {
  const lost = banners.peek().screen;
  const stop = effect(() => {
    if (banners.value.screen !== lost) queueMicrotask(() => stop());
    else if (online.value.connection === "online") tell(t("connection-back"));
  });
}

/** Says what was done, where the player is looking. */
export function tell(text: string): void {
  raiseBanner("screen", { text, news: "globe" });
}

/** Says what went wrong, given in words or as a failure, where the player is looking. */
export function fail(cause: unknown): void {
  raiseBanner("screen", { text: typeof cause === "string" ? cause : explain(cause) });
}

function acceptsClearText(): Promise<unknown> {
  const text = t("clear-text", { address: online.value.address ?? "" });
  return new Promise((resolve) =>
    confirm(
      { title: t("clear-title"), text, yes: t("clear-yes"), onClose: () => setTimeout(resolve) },
      () => resolve(requestQuietly({ kind: "acceptClearText" })),
    ),
  );
}
