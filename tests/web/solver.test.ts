// The browser's solver has vector code of its own, and its weights come over the network.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { program } from "../page/support/paths";
import { proveInWorker } from "./support/job-workers";
import { visit } from "./support/phone";

async function cli(...words) {
  const { stdout } = await promisify(execFile)(program("mancala-cli"), [...words, "--json"]);
  return JSON.parse(stdout);
}

const solve = (rules, position, ...more) =>
  cli("solve", "--threads=1", `--rules=${rules}`, `--position=${position}`, ...more);

test("the solver visits the very nodes that it does natively", async () => {
  const [tab, { positions }] = await Promise.all([visit(), cli("bench")]);
  // The bench has no narrow board, no pit of exactly a lap, and none too full for the network.
  for (const [rules, position] of [
    ["kalah", "7,4,5/6,7,3 0 0 s"],
    ["kalah-empty", "9,0,2,25/1,9,0,3 0 0 s"],
    ["rivals", "0,11,1,0,24/2,0,11,1,0 0 0 s"],
    ["kalah", "1,0,13,0,2,0/0,2,0,1,14,0 0 0 s"],
  ]) {
    // The program keeps 8 MB for itself.
    positions.push({ rules, position, ...(await solve(rules, position, "--memory=72")) });
  }
  const { nodes } = await proveInWorker(tab.page, tab.site, positions, 64);
  expect(nodes).toEqual(positions.map((solved) => solved.nodes));
});

test("past her book, Master plays the only pit that the native solver proves to win", async () => {
  const position = "1,0,1,3,7,2/0,4,7,1,2,6 7 7 s";
  const { outcomes } = await solve("kalah", position, "--each-pit", "--outcome-only");
  expect(outcomes.filter((outcome) => outcome === "win")).toHaveLength(1);

  const tab = await visit();
  const review = (request) => tab.send({ type: "review", request });
  await review({ kind: "record", bytes: [...Buffer.from("1,0,1,3,7,2/1,3,7,1,2,6 7 7 n")] });
  await review({ kind: "playOn", level: "master" });
  await tab.send({ type: "sow", pit: 1, revision: tab.bridge.latest.revision });
  await expect.poll(() => tab.view.table.detail.branch[1]).toBe(outcomes.indexOf("win") + 1);
  expect(tab.site.asked.filter((name) => name.endsWith(".bin"))).not.toEqual([]);
});
