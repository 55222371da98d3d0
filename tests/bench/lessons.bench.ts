// Games of Classic that `beginner` loses to Steady, and how many of their faults have a cause.

import { writeFileSync } from "node:fs";
import { test } from "vitest";
import { FOURS, play, review } from "./games";
import { report } from "./support";

const LOSSES = 100;

/** As in the arena: the free turn nearest the store, else the biggest capture, else any pit. */
async function beginner(ask, seed, turn) {
  const legal = [];
  for (let pit = 6; pit > 0; pit--) legal.push({ pit, ...(await ask({ op: "play", pit })) });
  const most = Math.max(...legal.map(({ captured }) => captured ?? -1));
  const best = legal.filter(({ captured }) => captured === most);
  const roll = Math.imul(seed * 1000 + turn + 1, 0x9e3779b1) >>> 16;
  return (legal.find((move) => move.free_turn) ?? best[roll % best.length]).pit;
}

test("lessons for a beginner", { timeout: 1_800_000 }, async () => {
  const reviews = [];
  for await (const { record, final } of play("kalah", FOURS, beginner)) {
    const [, south, north] = final.split(" ").map(Number);
    if (south < north) reviews.push({ record, ...(await review(record)) });
    if (reviews.length === LOSSES) break;
  }
  if (process.env.LESSONS) writeFileSync(process.env.LESSONS, JSON.stringify(reviews));

  const faults = reviews.flatMap(({ moves }) => moves.filter((it) => it.side === "s" && it.fault));
  const share = (name, moves, least) => {
    const count = moves.filter((move) => move?.fault.cause).length;
    const met = 100 * count >= least * moves.length;
    report(`${name} with a cause`, `${count} of ${moves.length}`, `at least ${least}%`, met);
  };
  share(
    "Lessons",
    reviews.map(({ moves, lessons }) => moves[lessons.s - 1]),
    90,
  );
  share(
    "Mistakes and blunders",
    faults.filter(({ verdict }) => verdict !== "inaccuracy"),
    60,
  );
  share("Inaccuracies and worse", faults, 60);
});
