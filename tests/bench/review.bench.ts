// Games in which Gentle or Steady stands in for a player against Steady.

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { onTestFinished, test } from "vitest";
import { median, released, report } from "./support";

const GAMES = 20;
const CLI = released("mancala-cli");
const FOURS = "4,4,4,4,4,4/4,4,4,4,4,4";
const NINES = "9,9,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9,9";

async function* records(rules, rows, south) {
  const pipe = spawn(CLI, ["pipe"]);
  onTestFinished(() => void pipe.kill());
  const replies = createInterface(pipe.stdout)[Symbol.asyncIterator]();
  for (let seed = 0; seed < GAMES; seed++) {
    const [start, moves] = [`${rows} 0 0 ${"sn"[seed % 2]}`, []];
    const ask = async (request) => {
      pipe.stdin.write(`${JSON.stringify({ rules, position: start, moves, ...request })}\n`);
      return JSON.parse((await replies.next()).value);
    };
    for (let position = start; !position.endsWith("-"); ) {
      const level = position.endsWith("s") ? south : "steady";
      const { pit } = await ask({ op: "choose", level, seed });
      ({ position } = await ask({ op: "play", pit }));
      moves.push(pit);
    }
    yield `[Rules "${rules}"]\n[Start "${start}"]\n${moves.join(" ")}`;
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

// Oware and Toguz have no solver, so little of their games is proved. Gentle loses them too soon
// for a usual game.
test.for([
  { name: "a four-seed game", rules: "kalah", rows: FOURS, south: "gentle", limit: 5, share: 0.8 },
  { name: "Mangala", rules: "mangala", rows: FOURS, south: "gentle", limit: 10, share: 0.8 },
  { name: "Oware", rules: "oware", rows: FOURS, south: "steady", limit: 10 },
  { name: "Toguz Kumalak", rules: "toguz", rows: NINES, south: "steady", limit: 10 },
])("review of $name", async ({ name, rules, rows, south, limit, share }) => {
  const games = [];
  for await (const record of records(rules, rows, south)) games.push(await review(record));
  const [seconds, megabytes, proved] = ["seconds", "megabytes", "proved"].map((name) =>
    games.map((game) => game[name]),
  );
  const percent = (share) => `${(100 * share).toFixed(0)}%`;
  const time = `${median(seconds).toFixed(1)} s (slowest ${Math.max(...seconds).toFixed(1)} s)`;
  report(`Review of ${name}, median`, time, `at most ${limit} s`, median(seconds) <= limit);
  if (share) {
    const found = `${percent(median(proved))} (least ${percent(Math.min(...proved))})`;
    report("Moves proved, median", found, `at least ${percent(share)}`, median(proved) >= share);
  }
  const peak = Math.max(...megabytes);
  report("Memory of a review, most", `${peak.toFixed(0)} MB`, "at most 128 MB", peak <= 128);
});
