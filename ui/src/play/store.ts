import { signal } from "@preact/signals";
import type { Command, Settings, View } from "../bindings";
import { Refusal, send } from "../platform/backend";
import { t } from "../strings";

/** The backend's latest view. Nothing is rendered before the first has come. */
export const view = signal<View>(undefined as never);

/** What went wrong last, in the player's words, until they dismiss it or do something else. */
export const problem = signal<string | null>(null);

/** The refusals that have words of their own, as the messages `refused-CODE`. */
const REFUSALS = ["notYourTurn", "illegalMove", "noGame", "playingOnline", "badInput", "storage"];

/** Any failure in the player's words. Its own text is the system's, and is never shown. */
export function describe(cause: unknown): string {
  const isKnown = cause instanceof Refusal && REFUSALS.includes(cause.code);
  return t(`refused-${isKnown ? cause.code : "unknown"}`);
}

export function report(cause: unknown): void {
  problem.value = describe(cause);
}

/** The commands that the player does not give, and that so leave a problem standing. */
const UNASKED: readonly Command["type"][] = ["pause", "resume", "seen"];

/** Sends a command whose effect arrives as an update. A refusal is shown to the player. */
export function perform(command: Command): Promise<void> {
  if (!UNASKED.includes(command.type)) problem.value = null;
  return send(command).then(() => {}, report);
}

export function changeSettings(changes: Partial<Settings>): Promise<void> {
  return perform({ type: "changeSettings", changes });
}
