import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { gzipSync } from "node:zlib";

const PACKET_BYTES = 8192;

/**
 * A site's `alter` that holds each file for a round trip, and then for as long as its gzipped bytes
 * take on a link that all requests share. Unlike Chromium's own throttle, it reaches every worker.
 */
export function slowLink(bitsASecond, roundTripMillis) {
  const sizes = new Map();
  let freeAt = 0;
  return async (name, bytes) => {
    if (!sizes.has(name)) sizes.set(name, gzipSync(bytes).length);
    await delay(roundTripMillis);
    for (let left = sizes.get(name); left > 0; left -= PACKET_BYTES) {
      const millis = (8000 * Math.min(left, PACKET_BYTES)) / bitsASecond;
      freeAt = Math.max(freeAt, performance.now()) + millis;
      await delay(freeAt - performance.now());
    }
  };
}

function threadsOf(pid) {
  return readdirSync(`/proc/${pid}/task`).flatMap((thread) => {
    try {
      const read = (file) => readFileSync(`/proc/${pid}/task/${thread}/${file}`, "utf8");
      return { name: read("comm"), seconds: Number.parseInt(read("schedstat"), 10) / 1e9 };
    } catch {
      return [];
    }
  });
}

/** The process of the one open tab, which holds its page and all its workers. */
export async function processOf(tab) {
  const browser = await tab.phone.browser().newBrowserCDPSession();
  const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
  const hasWorker = ({ type, id }) =>
    type === "renderer" && threadsOf(id).some(({ name }) => name.startsWith("DedicatedWorker"));
  return processInfo.findLast(hasWorker).id;
}

/** The processor time of its workers, and of the threads that compile for them. */
export function secondsOffMainThread(pid) {
  return threadsOf(pid)
    .filter(({ name }) => /^(DedicatedWorker|ThreadPool)/.test(name))
    .reduce((sum, { seconds }) => sum + seconds, 0);
}

/** Its resident memory, but for the browser's own program files, which every tab shares. */
export function megabytesOf(pid) {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  const kilobytes = (name) => Number(new RegExp(`${name}:\\s*(\\d+)`).exec(status)[1]);
  return ((kilobytes("RssAnon") + kilobytes("RssShmem")) * 1024) / 1e6;
}
