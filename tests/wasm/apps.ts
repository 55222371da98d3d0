import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Worker } from "node:worker_threads";
import { expect, onTestFinished } from "vitest";
import { Bridge } from "../page/support/bridge";
import { ROOT } from "../page/support/paths";

const MODULE = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "wasm/app.js");
const WORKER = `
  const { parentPort, workerData } = require("node:worker_threads");
  const { runJob } = require(workerData);
  parentPort.on("message", (job) => parentPort.postMessage(runJob(job)));
`;

/** The app in WebAssembly, with its jobs in a second instance on a worker thread. */
export function wasmApp(time) {
  const { Mancala } = createRequire(import.meta.url)(MODULE);
  const mancala = new Mancala(BigInt(time));
  const worker = new Worker(WORKER, { eval: true, workerData: MODULE });
  onTestFinished(async () => void (await worker.terminate()));

  const app = {
    latest: undefined,
    /** Resolves once no job is left. */
    async send(command) {
      mancala.send(JSON.stringify(command));
      for (let job = mancala.takeJob(); job; job = mancala.takeJob()) {
        worker.postMessage(job);
        const [findings] = await once(worker, "message");
        for (const finding of findings) mancala.report(finding);
      }
      for (let update = mancala.takeUpdate(); update; update = mancala.takeUpdate()) {
        app.latest = JSON.parse(update);
      }
    },
  };
  return app;
}

/** The app in WebAssembly and the native app. After each command, their views must come to agree. */
export async function twinApps(time) {
  const folder = mkdtempSync(join(tmpdir(), "mancala-"));
  const native = new Bridge(folder, time);
  onTestFinished(async () => {
    await native.kill();
    rmSync(folder, { recursive: true });
  });
  await native.request();
  const wasm = wasmApp(time);

  return {
    get latest() {
      return wasm.latest;
    },
    async send(command) {
      const [answer] = await Promise.all([native.request(command), wasm.send(command)]);
      expect(answer.error).toBeUndefined();
      const state = ({ revision, view }) => ({ revision, view });
      await expect.poll(() => state(native.latest)).toEqual(state(wasm.latest));
    },
  };
}
