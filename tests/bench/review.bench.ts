// Games in which Gentle or Steady stands in for a player against Steady.

import { test } from "vitest";
import { atLevel, FOURS, NINES, play, review } from "./games";
import { median, report } from "./support";

const GAMES = 20;

// Oware and Toguz have no solver, so little of their games is proved. Gentle loses them too soon
// for a usual game.
test.for([
  { name: "a four-seed game", rules: "kalah", rows: FOURS, south: "gentle", limit: 5, share: 0.8 },
  { name: "Mangala", rules: "mangala", rows: FOURS, south: "gentle", limit: 10, share: 0.8 },
  { name: "Oware", rules: "oware", rows: FOURS, south: "steady", limit: 10 },
  { name: "Toguz Kumalak", rules: "toguz", rows: NINES, south: "steady", limit: 10 },
])("review of $name", async ({ name, rules, rows, south, limit, share }) => {
  const games = [];
  for await (const { record } of play(rules, rows, atLevel(south))) {
    if (games.push(await review(record)) === GAMES) break;
  }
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
