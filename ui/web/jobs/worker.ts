import load, { runJob } from "@wasm/mancala_web_jobs.js";
import moduleAddress from "@wasm/mancala_web_jobs_bg.wasm?url";

const loaded = fetch(moduleAddress).then(async (response) =>
  load({ module_or_path: await response.arrayBuffer() }),
);

/** Each job is answered by its findings, and then by null. */
self.onmessage = async ({ data: job }: MessageEvent<string>) => {
  await loaded;
  runJob(job, { report: (finding) => postMessage(finding) });
  postMessage(null);
};
