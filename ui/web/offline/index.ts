/** Keeps the browser version on the device, and moves to a newer one when the player won't notice. */

import { effect, signal } from "@preact/signals";
import { hasLayers } from "../../src/kit/layers";
import { answered } from "../../src/platform/backend";
import { inBackground } from "../../src/platform/background";
import { phase, shown } from "../../src/play/director";
import { view } from "../../src/play/store";
import { catalogue } from "../../src/strings/catalogue";
import { isAllStored } from "../bridge";
import { followWorker, isOutdated, lookForUpdate } from "./versions";

const MINUTE = 60_000;
/** The first board has the line to itself for this long, or until a move. */
const HEAD_START = 3_000;
const LOOK_EVERY = 60 * MINUTE;
const IDLE_AFTER = 5 * MINUTE;

const isIdle = signal(false);

export function keepCurrent(): void {
  /** Only a reload can bring back a part that has gone from the host. */
  const lacksPart = signal(false);
  addEventListener("vite:preloadError", async () => {
    await lookForUpdate();
    lacksPart.value = isOutdated.value;
  });
  followWorker();
  followActivity();
  void headStart().then(keepLooking);

  const isTime = () => isOutdated.value && (lacksPart.value || isUnwatched());
  const reload = async () => {
    if (view.value) {
      await answered();
      if (!(await isAllStored())) return;
    }
    if (isTime()) location.reload();
  };
  effect(() => {
    if (isTime()) queueMicrotask(reload);
  });
}

/** Whether a reload would take nothing from under the player's eyes or hands. */
function isUnwatched(): boolean {
  const table = shown.value;
  // A sheet may hold typed words, and a rival or a clock does not wait.
  if (!table || hasLayers() || isLive()) return false;
  if (inBackground.value) return true;
  return isIdle.value && table.mode !== "review" && (table.sowings === 0 || phase.value === "over");
}

function isLive(): boolean {
  const { search, game, rematchOfferedHere } = view.value.online;
  return search !== null || rematchOfferedHere || game?.resultSeen === false;
}

function followActivity(): void {
  let timer: number | undefined;
  const stir = () => {
    isIdle.value = false;
    clearTimeout(timer);
    timer = setTimeout(() => (isIdle.value = true), IDLE_AFTER);
  };
  for (const type of ["pointerdown", "pointermove", "keydown", "visibilitychange"]) {
    addEventListener(type, stir, { capture: true, passive: true });
  }
  stir();
}

function headStart(): Promise<void> {
  return new Promise((resolve) => {
    let first: number | undefined;
    const stop = effect(() => {
      const sowings = shown.value?.sowings;
      if (first === undefined && sowings !== undefined) {
        first = sowings;
        setTimeout(end, HEAD_START);
      }
      if (sowings !== first) end();
    });
    function end(): void {
      resolve(stop());
    }
  });
}

function keepLooking(): void {
  // Now, and for each new language.
  catalogue.subscribe(() => void lookForUpdate());
  setInterval(lookForUpdate, LOOK_EVERY);
  addEventListener("online", lookForUpdate);
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
}
