/** Ways to watch and upset the app's worker, from outside the product. */

import { expect } from "vitest";
import { inAppWorker, serveSite } from "./site";

/** Runs in the worker. Its long timers go off only when a test says, and its sockets are noted. */
function watch() {
  const [set, clear, Socket] = [setTimeout, clearTimeout, WebSocket];
  let lastId = 0;
  self.longTimers = new Map();
  self.setTimeout = (act, millis) => {
    if (millis < 10_000) return set(act, millis);
    self.longTimers.set(--lastId, { act, millis });
    return lastId;
  };
  self.clearTimeout = (id) => self.longTimers.delete(id) || clear(id);
  self.sockets = [];
  self.said = [];
  self.WebSocket = class extends Socket {
    constructor(url) {
      super(url);
      self.sockets.push(this);
    }

    send(text) {
      self.said.push(JSON.parse(text).request.type);
      if (!this.isCut) super.send(text);
    }
  };
}

/** A site whose app's worker can be given to the functions here. `code` also runs in it first. */
export function watchedSite(code = "") {
  return serveSite({ alter: inAppWorker(`(${watch})(); ${code}`) });
}

/** Runs `act` in the app's worker of a tab on a watched site. */
export async function inWorker(tab, act, value) {
  for (const worker of tab.page.workers()) {
    const isApp = await worker.evaluate(() => "longTimers" in self).catch(() => false);
    if (isApp) return worker.evaluate(act, value);
  }
  throw new Error("the tab has no app");
}

/** Waits until the worker has a timer of so many seconds running. */
export function timerRuns(tab, seconds) {
  const runs = (millis) => [...self.longTimers.values()].some((timer) => timer.millis === millis);
  return expect.poll(() => inWorker(tab, runs, seconds * 1000)).toBe(true);
}

/** Lets a timer of so many seconds run out. */
export async function elapse(tab, seconds) {
  await timerRuns(tab, seconds);
  const fire = (millis) => {
    const [id, { act }] = [...self.longTimers].find(([, timer]) => timer.millis === millis);
    self.longTimers.delete(id);
    act();
  };
  await inWorker(tab, fire, seconds * 1000);
}
