import { resolve } from "node:path";
import { ROOT } from "../page/support/paths";

/** A program of the release build. */
export function released(name) {
  return resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "release", name);
}

export function quantile(values, share) {
  const sorted = [...values].sort((one, other) => one - other);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export const median = (values) => quantile(values, 0.5);

/** Prints one figure. A missed target is shown and does not fail, since machines differ. */
export function report(what, figure, target = "", met = true) {
  const verdict = target && `${met ? "met   " : "MISSED"} ${target}`;
  process.stdout.write(`\n${what.padEnd(44)}${figure.padEnd(40)}${verdict}\n`);
}
