/** A worker that runs one job at a time. It fetches nothing: the page hands it all that it needs. */

import {
  initSync,
  prepareJob,
  prepareProof,
  supplyBook,
  supplyWeights,
} from "@wasm/mancala_web_jobs.js";
import type { FromWorker, ToWorker } from "./messages";
import { pausing, readMessages, work } from "./pause";

let run: ReturnType<typeof pausing>;

const post = (message: FromWorker) => postMessage(message);

async function serve(message: Exclude<ToWorker, { kind: "stop" }>): Promise<void> {
  if (message.kind === "open") {
    run = pausing(initSync({ module: message.module }).run);
    return;
  }
  const { weights } = message;
  if (weights) supplyWeights(weights.name, new Uint8Array(weights.bytes));
  if (message.kind === "run" && message.book) supplyBook(message.book);
  if (message.kind === "run") prepareJob(message.job);
  else prepareProof(message.rules, message.position, message.megabytes);
  const inSlices = message.kind === "run" && message.resumes;
  while (!(await run(inSlices)) && !(await readMessages()));
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  work.isStopped = data.kind === "stop";
  if (data.kind === "stop") return;
  serve(data).then(
    () => post({ kind: "idle" }),
    () => post({ kind: "crashed" }),
  );
};

self.onmessageerror = () => post({ kind: "crashed" });
