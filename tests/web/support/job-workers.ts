import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BUILT } from "./site";

const isJobWorker = (name, bytes) => name.endsWith(".js") && bytes.includes("prepareProof");

/** A site's `alter` that runs `code()` in each job's worker before the worker's own. */
export function inJobWorker(code) {
  return (name, bytes) => (isJobWorker(name, bytes) ? `${code()};\n${bytes}` : undefined);
}

/** From now on, `jobWorkers` knows of the workers of `phone`'s tabs. */
export function overhearWorkers(phone) {
  return phone.addInitScript(() => {
    window.overheard = [];
    window.Worker = class extends Worker {
      log = { jobs: [], findings: 0, isBusy: false, isEnded: false };

      constructor(...given) {
        super(...given);
        window.overheard.push(this.log);
        this.addEventListener("message", ({ data }) => {
          if (typeof data === "string") this.log.findings++;
          else this.log.isBusy = false;
        });
      }

      postMessage(message, ...rest) {
        if (message.kind === "run") this.log.jobs.push(JSON.parse(message.job).kind);
        if (message.kind === "run") this.log.isBusy = true;
        super.postMessage(message, ...rest);
      }

      terminate() {
        this.log.isEnded = true;
        if (!window.sparesWorkers) super.terminate();
      }
    };
  });
}

/** Every worker that has been given a job of this kind, oldest first. */
export async function jobWorkers(tab, kind) {
  const all = await tab.page.evaluate(() => window.overheard);
  return all.filter(({ jobs }) => jobs.includes(kind));
}

/**
 * Has the built worker prove each of `positions` from cold, as `mancala-cli bench` does. `page` is
 * any page of the site. The time leaves out the downloads and the start of the worker.
 */
export function proveInWorker(page, site, positions, megabytes) {
  const names = readdirSync(join(BUILT, "assets"));
  const address = (isMeant) => `${site.address}assets/${names.find(isMeant)}`;
  const proofs = positions.map(({ rules, position }) => {
    const pits = Math.max(4, position.split("/")[0].split(",").length);
    const stem = `${rules === "kalah-empty" && pits !== 6 ? "kalah" : rules}-${pits}`;
    const weights = address((name) => name.startsWith(`${stem}-`));
    return { rules, position, megabytes, name: `${stem}.bin`, weights };
  });
  const script = address((name) => isJobWorker(name, readFileSync(join(BUILT, "assets", name))));
  const code = address((name) => /^mancala_web_jobs.*\.wasm$/.test(name));

  return page.evaluate(
    async ({ script, code, proofs }) => {
      const bytesAt = async (address) => (await fetch(address)).arrayBuffer();
      const worker = new Worker(script);
      const nodes = [];
      const ask = (message) =>
        new Promise((resolve, reject) => {
          worker.onerror = reject;
          worker.onmessage = ({ data }) => {
            if (typeof data === "string") nodes.push(Number(data));
            else (data.kind === "idle" ? resolve : reject)(data.kind);
          };
          worker.postMessage(message);
        });
      await ask({ kind: "open", module: await WebAssembly.compile(await bytesAt(code)) });
      let seconds = 0;
      for (const { name, weights, ...proof } of proofs) {
        const bytes = await bytesAt(weights);
        const began = performance.now();
        await ask({ kind: "prove", ...proof, weights: { name, bytes } });
        seconds += (performance.now() - began) / 1000;
      }
      worker.terminate();
      return { nodes, seconds };
    },
    { script, code, proofs },
  );
}
