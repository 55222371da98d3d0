// Four-seed games in which Gentle stands in for a casual player against Steady.

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { onTestFinished, test } from "vitest";
import { median, released, report } from "./support";

const GAMES = 20;
const CLI = released("mancala-cli");

async function* records() {
  const pipe = spawn(CLI, ["pipe"]);
  onTestFinished(() => void pipe.kill());
  const replies = createInterface(pipe.stdout)[Symbol.asyncIterator]();
  for (let seed = 0; seed < GAMES; seed++) {
    let position = `4,4,4,4,4,4/4,4,4,4,4,4 0 0 ${"sn"[seed % 2]}`;
    let record = `[Start "${position}"]\n`;
    const ask = async (request) => {
      pipe.stdin.write(`${JSON.stringify({ rules: "kalah", position, ...request })}\n`);
      return JSON.parse((await replies.next()).value);
    };
    while (!position.endsWith("-")) {
      const level = position.endsWith("s") ? "gentle" : "steady";
      const { pit } = await ask({ op: "choose", level, seed });
      ({ position } = await ask({ op: "play", pit }));
      record += `${pit} `;
    }
    yield record;
  }
}

async function review(record) {
  const started = performance.now();
  const child = spawn(CLI, ["review", "-", "--json"]);
  child.stdin.end(record);
  let megabytes = 0;
  const watch = setInterval(() => {
    if (child.exitCode !== null) return;
    const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"));
    megabytes = Math.max(megabytes, Number(peak?.[1] ?? 0) / 1024);
  }, 20);
  const { moves } = await json(child.stdout).finally(() => clearInterval(watch));
  const proved = moves.filter((move) => move.proved).length / moves.length;
  return { seconds: (performance.now() - started) / 1000, megabytes, proved };
}

test("review", async () => {
  const games = [];
  for await (const record of records()) games.push(await review(record));
  const [seconds, megabytes, proved] = ["seconds", "megabytes", "proved"].map((name) =>
    games.map((game) => game[name]),
  );
  const percent = (share) => `${(100 * share).toFixed(0)}%`;
  const time = `${median(seconds).toFixed(1)} s (slowest ${Math.max(...seconds).toFixed(1)} s)`;
  report("Review of a four-seed game, median", time, "at most 5 s", median(seconds) <= 5);
  const share = `${percent(median(proved))} (least ${percent(Math.min(...proved))})`;
  report("Moves proved, median", share, "at least 80%", median(proved) >= 0.8);
  const peak = Math.max(...megabytes);
  report("Memory of a review, most", `${peak.toFixed(0)} MB`, "at most 128 MB", peak <= 128);
});
