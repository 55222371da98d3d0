/** The jobs' code and data. Each file is fetched when it is first needed, and kept for every worker. */

import moduleAddress from "@wasm/mancala_web_jobs_bg.wasm?url";
import bookAddress from "../../../crates/engine/src/players/master/book/book.txt?url";
import type { Weights } from "./messages";

/** A download that takes longer has stalled. The largest needs about 60 kbit/s. */
export const DOWNLOAD_MILLIS = 30_000;

export class DownloadFailed extends Error {}

const WEIGHTS = import.meta.glob<string>("../../../crates/engine/src/**/weights/*.bin", {
  query: "?url",
  import: "default",
  eager: true,
});

const kept = new Map<string, Promise<unknown>>();

export function jobsModule(): Promise<WebAssembly.Module> {
  return download(moduleAddress, (bytes) => WebAssembly.compile(bytes));
}

export function weightsNamed(name: string): Promise<Weights> {
  const [, address = name] = Object.entries(WEIGHTS).find(([it]) => it.endsWith(`/${name}`)) ?? [];
  return download(address, (bytes) => ({ name, bytes }));
}

export function mastersBook(): Promise<string> {
  return download(bookAddress, (bytes) => new TextDecoder().decode(bytes));
}

/** For when a file may have come damaged. */
export function forgetDownloads(): void {
  kept.clear();
}

function download<T>(address: string, read: (bytes: ArrayBuffer) => T | Promise<T>): Promise<T> {
  if (!kept.has(address)) {
    const forget = (cause: unknown) => {
      kept.delete(address);
      throw new DownloadFailed(`${cause}`);
    };
    kept.set(address, bytesAt(address).then(read).catch(forget));
  }
  return kept.get(address) as Promise<T>;
}

async function bytesAt(address: string): Promise<ArrayBuffer> {
  const stalled = new AbortController();
  const timer = setTimeout(() => stalled.abort(), DOWNLOAD_MILLIS);
  try {
    const response = await fetch(address, { signal: stalled.signal });
    // A network's sign-in page, or a host's page for every unknown path, comes as a success.
    const isPage = response.headers.get("content-type")?.startsWith("text/html");
    if (!response.ok || isPage) throw new Error(`${address} is missing`);
    return await response.arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}
