/** The page's transport in a browser: the app in one worker, and its jobs in others. */

import moduleAddress from "@wasm/mancala_web_bg.wasm?url";
import type { Update } from "../src/bindings";
import type { Transport } from "../src/platform/backend";
import type { Answer, FromApp, ToApp } from "./app/messages";
import { Jobs } from "./jobs";

const worker = new Worker(new URL("./app/worker.ts", import.meta.url));
const post = (message: ToApp) => worker.postMessage(message);
const jobs = new Jobs({
  found: (job, finding) => post({ kind: "finding", job, finding }),
  ended: (job) => post({ kind: "jobEnded", job }),
});
/** Answers come in the order asked. */
const waiting: ((answer: Answer) => void)[] = [];
let listener = (_: Update) => {};

worker.onmessage = ({ data }: MessageEvent<FromApp>) => {
  if (data.kind === "update") listener(JSON.parse(data.update));
  if (data.kind === "answer") waiting.shift()?.(JSON.parse(data.answer));
  if (data.kind === "startJob") jobs.start(data.id, data.job);
  if (data.kind === "stopJob") jobs.stop(data.id);
};

async function open(): Promise<void> {
  const module = await (await fetch(moduleAddress)).arrayBuffer();
  post({ kind: "open", module, page: new URL(".", location.href).href });
}
const opened = open();

const bridge: Transport = {
  async connect(take) {
    listener = take;
    await opened;
    post({ kind: "connect" });
  },
  async send(command) {
    await opened;
    post({ kind: "send", command: JSON.stringify(command) });
    const answer = await new Promise<Answer>((resolve) => waiting.push(resolve));
    if ("error" in answer) throw answer.error;
    return answer.reply;
  },
};
Object.assign(globalThis, { bridge });
