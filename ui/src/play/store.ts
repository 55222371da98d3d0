import { signal } from "@preact/signals";
import type { Command, MemberView, Settings, View } from "../bindings";
import { dismissBanner, warn } from "../kit/banner";
import { send } from "../platform/backend";
import { explain } from "../platform/failure";

/** The backend's latest view. Nothing is rendered before the first has come. */
export const view = signal<View>(undefined as never);

/** The player of this device who has the board. */
export function presentPlayer(): MemberView | undefined {
  const { players, present } = view.value.household;
  return players.find(({ number }) => number === present);
}

export function report(cause: unknown): void {
  warn(explain(cause));
}

/** The commands that the player does not give, and that so leave a warning standing. */
const UNASKED: readonly Command["type"][] = ["pause", "resume", "seen"];

/** Sends a command whose effect arrives as an update. An error is shown to the player. */
export function perform(command: Command): Promise<void> {
  if (!UNASKED.includes(command.type)) dismissBanner("command");
  return send(command).then(() => {}, report);
}

export function changeSettings(changes: Partial<Settings>): Promise<void> {
  return perform({ type: "changeSettings", changes });
}
