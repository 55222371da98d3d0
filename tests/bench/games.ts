// Games against Steady, played and reviewed by the released command line.

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { released } from "./support";

const CLI = released("mancala-cli");
export const FOURS = "4,4,4,4,4,4/4,4,4,4,4,4";
export const NINES = "9,9,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9,9";

export const atLevel = (level) => async (ask, seed) =>
  (await ask({ op: "choose", level, seed })).pit;

/** One game after another, with the first move alternating. `south` chooses a pit. */
export async function* play(rules, rows, south) {
  const pipe = spawn(CLI, ["pipe"]);
  onTestFinished(() => void pipe.kill());
  const replies = createInterface(pipe.stdout)[Symbol.asyncIterator]();
  for (let seed = 0; ; seed++) {
    const [start, moves] = [`${rows} 0 0 ${"sn"[seed % 2]}`, []];
    const ask = async (request) => {
      pipe.stdin.write(`${JSON.stringify({ rules, position: start, moves, ...request })}\n`);
      return JSON.parse((await replies.next()).value);
    };
    let position = start;
    while (!position.endsWith("-")) {
      const player = position.endsWith("s") ? south : atLevel("steady");
      const pit = await player(ask, seed, moves.length);
      ({ position } = await ask({ op: "play", pit }));
      moves.push(pit);
    }
    yield { record: `[Rules "${rules}"]\n[Start "${start}"]\n${moves.join(" ")}`, final: position };
  }
}

export async function review(record) {
  const started = performance.now();
  const child = spawn(CLI, ["review", "-", "--json"]);
  child.stdin.end(record);
  let megabytes = 0;
  const watch = setInterval(() => {
    if (child.exitCode !== null) return;
    const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"));
    megabytes = Math.max(megabytes, Number(peak?.[1] ?? 0) / 1024);
  }, 20);
  const { moves, lessons } = await json(child.stdout).finally(() => clearInterval(watch));
  const proved = moves.filter((move) => move.proved).length / moves.length;
  return { seconds: (performance.now() - started) / 1000, megabytes, proved, moves, lessons };
}
