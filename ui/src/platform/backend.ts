import { Channel, invoke } from "@tauri-apps/api/core";
import type { AppError, Command, Reply, Update } from "../bindings";
import { t } from "../strings";
import { Failure } from "./failure";

/** The way to the backend: Tauri, or a `bridge` on the window, the browser version's or a test's. */
export interface Transport {
  connect(listener: (update: Update) => void): Promise<void>;
  send(command: Command): Promise<Reply>;
}

/** Tauri can deliver a long update after the reply to its command, so a reply waits for it. */
function shell(): Transport {
  let received = 0;
  let onUpdate = () => {};
  const catchUp = async () => {
    const sent = await invoke<number>("updates_sent");
    while (received < sent) {
      await new Promise<void>((resolve) => {
        onUpdate = resolve;
      });
    }
  };
  return {
    connect(listener) {
      const channel = new Channel<Update>((update) => {
        received++;
        listener(update);
        onUpdate();
      });
      return invoke("connect", { channel });
    },
    send: (command) => invoke<Reply>("send", { command }).finally(catchUp),
  };
}

const ofShell = shell();
const transport = () => (globalThis as { bridge?: Transport }).bridge ?? ofShell;

/** The app's errors have a code. Any other is the transport's own. */
function asFailure(cause: unknown): unknown {
  if (!(cause instanceof Object && "code" in cause)) return cause;
  return new Failure(t(`error-${(cause as AppError).code}`), { cause });
}

let taken = Promise.resolve();

/** Hands `take` each update in order, once it has finished with the one before. */
export function connect(take: (update: Update) => Promise<void>): Promise<void> {
  return transport().connect((update) => {
    taken = taken.then(() => take(update)).catch(console.error);
  });
}

let last: Promise<unknown> = Promise.resolve();
let shown = 0;

/** Names the revision on screen. Every command carries it, since an unseen ending does not count. */
export function noteShown(revision: number): void {
  shown = revision;
}

/** The revision of the position on screen. */
export function shownRevision(): number {
  return shown;
}

/** Resolves once every command sent so far has been answered. */
export function answered(): Promise<unknown> {
  return last;
}

/** Sends a command once those before it are done, since Tauri runs commands in any order. */
export function send(command: Command): Promise<Reply> {
  const sent = { ...command, shown };
  const reply = last
    .then(() =>
      transport()
        .send(sent)
        .catch((cause) => Promise.reject(asFailure(cause))),
    )
    // Whoever sent it may then count on the screen's having what it changed.
    .finally(() => taken);
  last = reply.catch(() => {});
  return reply;
}

/** Sends a command that is answered by a reply of the given type. */
export async function ask<Type extends Reply["type"]>(
  command: Command,
  type: Type,
): Promise<Extract<Reply, { type: Type }>> {
  const reply = await send(command);
  if (reply.type !== type) throw new Error(`${command.type} was answered by ${reply.type}`);
  return reply as Extract<Reply, { type: Type }>;
}
