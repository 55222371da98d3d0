/**
 * The worker that holds the app. It takes one event at a time: the app acts, what it wrote goes to
 * the store, and only then does anything that it said go out, to the page or to a server.
 */

import load, {
  endJob,
  hangUp,
  hear,
  Mancala,
  type Outside,
  takeFinding,
} from "@wasm/mancala_web.js";
import type { Cause } from "../halt/screen";
import { Files, Newer } from "./files";
import { Line } from "./line";
import type { FromApp, ToApp } from "./messages";
import { Displaced, Store } from "./store";
import { unpack } from "./unpack";

/** The file that holds the `once` of the last command that had one. */
const ONCE = "once";

const files = new Files(() => takeTurn(() => {}));
const lines = new Map<number, Line>();
let app: Mancala | undefined;
let lastId = 0;
/** What waits for the store. */
const held: (() => void)[] = [];
let turns = Promise.resolve();
let isHalted = false;

const post = (message: FromApp) => postMessage(message);
const postOnceStored = (message: FromApp) => void held.push(() => post(message));

function halt(cause: Cause, message?: string): void {
  if (!isHalted) post({ kind: "halted", cause, message });
  isHalted = true;
}

/** A turn that fails stores and says nothing: after a panic, the app's state may be half made. */
function takeTurn(act: () => unknown): void {
  const turn = async () => {
    if (isHalted) return;
    await act();
    const { failure } = files;
    await files.save();
    if (files.failure !== failure) app?.checkStorage();
    for (const release of held.splice(0)) release();
  };
  turns = turns.then(turn).catch((error) => {
    if (error instanceof Displaced) halt("displaced");
    else if (error instanceof Newer) halt("newer");
    else halt("crashed", `${error}`);
  });
}

const outside: Outside = {
  now: () => Date.now(),
  publish: (update) => postOnceStored({ kind: "update", update }),
  panicked: (message) => halt("crashed", message),
  read: (name) => files.read(name),
  write: (name, bytes) => files.write(name, bytes),
  rename: (from, to) => files.rename(from, to),
  erase: (start) => files.erase(start),
  storeFailure: () => files.failure,
  // A search changes nothing, so it need not wait for the store.
  startJob(job) {
    post({ kind: "startJob", id: ++lastId, job });
    return lastId;
  },
  stopJob: (id) => post({ kind: "stopJob", id }),
  dial(url, delayMillis) {
    const id = ++lastId;
    const heard = (text: string) => takeTurn(() => hear(id, text));
    const hungUp = (why: string) => takeTurn(() => hangUp(id, why));
    lines.set(id, new Line(url, delayMillis, { heard, hungUp }));
    return id;
  },
  say: (id, text) => held.push(() => lines.get(id)?.send(text)),
  close: (id) =>
    held.push(() => {
      lines.get(id)?.close();
      lines.delete(id);
    }),
};

async function takeStore(page: string, leaveUnread: boolean): Promise<void> {
  // Two copies of Mancala on one site keep apart.
  const name = `mancala ${new URL(page).pathname}`;
  await files.load(leaveUnread ? undefined : new Store(name));
  // This only hastens the news. The stamp is what keeps two tabs from overwriting each other.
  const tabs = new BroadcastChannel(name);
  tabs.postMessage("taken");
  tabs.onmessage = () => takeTurn(() => files.check());
}

async function open(module: ArrayBuffer, page: string): Promise<void> {
  try {
    await load({ module_or_path: await unpack(module) });
  } catch (error) {
    // Such as half a file, or a hotel's sign-in page.
    return halt("notLoaded", `${error}`);
  }
  app = new Mancala(outside, page);
}

function send(command: string, once?: string): string | undefined {
  if (once) {
    if (new TextDecoder().decode(files.read(ONCE)) === once) return '{"reply":{"type":"done"}}';
    files.write(ONCE, new TextEncoder().encode(once));
  }
  return app?.send(command);
}

function receive(message: ToApp): unknown {
  switch (message.kind) {
    case "takeStore":
      return takeStore(message.page, message.leaveUnread);
    case "open":
      return open(message.module, message.page);
    case "connect":
      return app?.connect();
    case "send":
      return postOnceStored({ kind: "answer", answer: `${send(message.command, message.once)}` });
    case "checkStore":
      held.push(() => post({ kind: "answer", answer: `${!files.failure}` }));
      return files.check();
    case "finding":
      return takeFinding(message.job, message.finding);
    case "jobEnded":
      return endJob(message.job, message.failure);
  }
}

self.onmessage = ({ data }: MessageEvent<ToApp>) => takeTurn(() => receive(data));
