import { signal } from "@preact/signals";
import { send } from "./backend";
import type { Command, Settings, View } from "./bindings";
import { t } from "./text";

/** The backend's latest view. Nothing is rendered before the first has come. */
export const view = signal<View>(undefined as never);

/** What went wrong last, in the player's words, until it is dismissed. */
export const problem = signal<string | null>(null);

export function report(cause: unknown): void {
  const text = cause instanceof Error ? cause.message : String(cause);
  problem.value = t("notice-problem", { cause: text });
}

/** Sends a command whose effect arrives as an update. A refusal is shown to the player. */
export function perform(command: Command): Promise<void> {
  return send(command).then(() => {}, report);
}

export function changeSettings(changes: Partial<Settings>): Promise<void> {
  return perform({ type: "changeSettings", changes });
}
