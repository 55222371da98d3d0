import { computed, signal } from "@preact/signals";
import { send } from "../backend";
import type { Answered, OnlineAnswer, OnlineRequest, Problem } from "../bindings";
import { confirm, hasLayers } from "../kit/layers";
import { problem, report, view } from "../store";
import { type TextArguments, t } from "../text";

export const online = computed(() => view.value.online);

/** How the last request from a sheet ended, where the player should be told. */
export const outcome = signal<{ text: string; failed?: boolean } | null>(null);

const waiting = new Map<number, (answer: OnlineAnswer) => void>();
/** A reloaded page must not take an answer that was meant for the one before it. */
let lastTicket = Math.floor(Math.random() * 1e9);

export function deliver({ ticket, answer }: Answered): void {
  waiting.get(ticket)?.(answer);
  waiting.delete(ticket);
}

export function describe(cause: Problem): string {
  return t("online-problem", cause as TextArguments);
}

/** Resolves to the answer, and tells the player nothing of a failure. */
export function requestQuietly(request: OnlineRequest): Promise<OnlineAnswer> {
  const ticket = ++lastTicket;
  return new Promise((resolve) => {
    waiting.set(ticket, resolve);
    send({ type: "online", request, ticket }).catch(report);
  });
}

/** Resolves to the answer, or to null once the player has been told why there is none. */
export async function request(asked: OnlineRequest, done?: string): Promise<OnlineAnswer | null> {
  outcome.value = null;
  const answer = await requestQuietly(asked);
  if (answer.kind !== "failed") {
    if (done) outcome.value = { text: done };
    return answer;
  }
  if (answer.problem.code === "clearText") {
    return (await acceptsClearText()) ? request(asked, done) : null;
  }
  fail(describe(answer.problem));
  return null;
}

/** Says what went wrong where the player is looking. */
export function fail(cause: string | Error): void {
  const text = typeof cause === "string" ? cause : cause.message;
  if (hasLayers()) outcome.value = { text, failed: true };
  else problem.value = text;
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
