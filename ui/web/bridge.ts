/** The page's transport in a browser: the app in one worker, and its jobs in others. */

import moduleAddress from "@wasm/mancala_web_bg.xz?url";
import type { Command, Update } from "../src/bindings";
import type { Transport } from "../src/platform/backend";
import type { Answer, FromApp, ToApp } from "./app/messages";
import { halt, halted, wasAskedToLeaveUnread } from "./halt";
import { Jobs } from "./jobs";

/** A command that must not be carried out again after a reload has a name of its own. */
export type Once = Command & { once?: string };

const worker = new Worker(new URL("./app/worker.ts", import.meta.url));
const post = (message: ToApp) => worker.postMessage(message);
const jobs = new Jobs({
  found: (job, finding) => post({ kind: "finding", job, finding }),
  ended: (job, failure) => post({ kind: "jobEnded", job, failure }),
});
const waiting: ((answer: string) => void)[] = [];
let listener = (_: Update) => {};
let beforeFirstBoard: Promise<unknown> | undefined;

worker.onmessage = ({ data }: MessageEvent<FromApp>) => {
  if (data.kind === "update") listener(JSON.parse(data.update));
  if (data.kind === "answer") waiting.shift()?.(data.answer);
  if (data.kind === "startJob") jobs.start(data.id, data.job);
  if (data.kind === "stopJob") jobs.stop(data.id);
  if (data.kind === "halted") halt(data.cause, data.message);
};
// A script that could not be fetched gives a bare event.
worker.onerror = (event) => halt(event instanceof ErrorEvent ? "crashed" : "notLoaded");

// The worker's sockets end with it.
halted.subscribe((cause) => {
  if (!cause) return;
  worker.onmessage = null;
  worker.terminate();
  jobs.close();
});

async function download(): Promise<ArrayBuffer> {
  const response = await fetch(moduleAddress);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.arrayBuffer();
}

async function open(): Promise<void> {
  const page = new URL(".", location.href).href;
  const downloaded = download().catch((error) => halt("notLoaded", `${error}`));
  // A tab that was opened behind another, or only in case it is wanted, must not displace it.
  while (document.hidden) {
    await new Promise((wake) =>
      document.addEventListener("visibilitychange", wake, { once: true }),
    );
  }
  // The files are read while the module is on its way.
  post({ kind: "takeStore", page, leaveUnread: wasAskedToLeaveUnread() });
  const module = await downloaded;
  if (module) worker.postMessage({ kind: "open", module, page } satisfies ToApp, [module]);
}
const opened = open();

async function ask<Result>(message: ToApp): Promise<Result> {
  await opened;
  post(message);
  return JSON.parse(await new Promise<string>((resolve) => waiting.push(resolve)));
}

/** Has the first board wait for `work`, which may send commands. Call it as the page loads. */
export function holdFirstBoard(work: Promise<unknown>): void {
  beforeFirstBoard = work;
}

/**
 * Whether a reload would lose nothing: this tab has the store, and the store has all that it wrote.
 * A tab that has been displaced finds out by asking, and halts.
 */
export function isAllStored(): Promise<boolean> {
  return new Promise((resolve) => {
    const stop = halted.subscribe((cause) => cause && resolve(false));
    void ask<boolean>({ kind: "checkStore" }).then(resolve).then(stop);
  });
}

// A frozen tab, or one in the back-forward cache, may have missed the news of another.
document.addEventListener("visibilitychange", () => document.hidden || void isAllStored());

const bridge: Transport = {
  async connect(take) {
    // The first board is the last that was jumped to. Moves made on it since are still to be played.
    let held: Update[] = [];
    listener = (update) => {
      held = update.jump ? [update] : [...held, update];
    };
    await opened;
    post({ kind: "connect" });
    await beforeFirstBoard;
    listener = take;
    for (const update of held) take(update);
  },
  async send({ once, ...command }: Once) {
    const answer = await ask<Answer>({ kind: "send", command: JSON.stringify(command), once });
    if ("error" in answer) throw answer.error;
    return answer.reply;
  },
};
Object.assign(globalThis, { bridge });
