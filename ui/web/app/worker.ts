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
import { Files } from "./files";
import type { FromApp, ToApp } from "./messages";
import { Line, type SocketListener } from "./sockets";
import { Displaced, Store } from "./store";

const store = new Store(`mancala ${new URL("..", location.href).pathname}`);
const files = new Files(store);
const lines = new Map<number, Line>();
let app: Mancala;
let lastId = 0;
/** What waits for the store. */
const held: (() => void)[] = [];
let turns: Promise<unknown> = Promise.resolve();

const post = (message: FromApp) => postMessage(message);
const postOnceStored = (message: FromApp) => void held.push(() => post(message));

function takeTurn(act: () => unknown): void {
  turns = turns.then(async () => {
    await act();
    const failure = files.failure;
    await files.save();
    if (files.failure !== failure) app.checkStorage();
    for (const release of held.splice(0)) release();
  });
  // The chain stays rejected, so no later turn is taken.
  turns.catch((error) =>
    post(
      error instanceof Displaced ? { kind: "displaced" } : { kind: "crashed", message: `${error}` },
    ),
  );
}

const socketListener: SocketListener = {
  heard: (id, text) => takeTurn(() => hear(id, text)),
  hungUp: (id, why) => takeTurn(() => hangUp(id, why)),
};

const outside: Outside = {
  now: () => Date.now(),
  publish: (update) => postOnceStored({ kind: "update", update }),
  panicked: (message) => post({ kind: "crashed", message }),
  read: (name) => files.read(name),
  write: (name, bytes) => files.write(name, bytes),
  rename: (from, to) => files.rename(from, to),
  storeFailure: () => files.failure,
  // A search changes nothing, so it need not wait for the store.
  startJob(job) {
    post({ kind: "startJob", id: ++lastId, job });
    return lastId;
  },
  stopJob: (id) => post({ kind: "stopJob", id }),
  dial(url, delayMillis) {
    lines.set(++lastId, new Line(lastId, url, delayMillis, socketListener));
    return lastId;
  },
  say: (id, text) => held.push(() => lines.get(id)?.send(text)),
  close: (id) =>
    held.push(() => {
      lines.get(id)?.close();
      lines.delete(id);
    }),
};

async function receive(message: ToApp): Promise<void> {
  switch (message.kind) {
    case "open":
      await Promise.all([load({ module_or_path: message.module }), files.load()]);
      app = new Mancala(outside, message.page);
      return;
    case "connect":
      return app.connect();
    case "send":
      return postOnceStored({ kind: "answer", answer: app.send(message.command) });
    case "finding":
      return takeFinding(message.job, message.finding);
    case "jobEnded":
      return endJob(message.job);
  }
}

self.onmessage = ({ data }: MessageEvent<ToApp>) => takeTurn(() => receive(data));
