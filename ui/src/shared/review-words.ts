/** A review's facts in a player's words. */

import type {
  Cause,
  Counters,
  Forfeit,
  Pair,
  Players,
  ReviewDetail,
  Side,
  Standing,
  TableView,
  Verdict,
} from "../bindings";
import { other } from "../board/place";
import { t } from "../strings";

/** The marks of chess notation, so that a verdict is never told by colour alone. */
export const MARKS: Record<Verdict, string> = {
  best: "★",
  good: "✓",
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
};

export function namesOf(players: Players): Pair<string> {
  const s = t("you");
  if (players.kind === "pepper") return { s, n: t("pepper") };
  if (players.kind === "boss") return { s, n: t(`boss-${players.boss}`) };
  if (players.kind === "online") return { s, n: players.rival ?? t("rival-gone") };
  return { s: players.names.s ?? t("south"), n: players.names.n ?? t("north") };
}

/** The rival's name, with Pepper's level. */
export function rivalOf(players: Players): string {
  if (players.kind !== "pepper") return namesOf(players).n;
  return t("pepper-at-level", { level: t(`level-${players.level}`) });
}

/** Who played, and which of them is reading. */
export type Cast = Pick<ReviewDetail, "players" | "reader">;

/** The variables by which a message speaks of `side`: as "you", or by name. */
export function about({ players, reader }: Cast, side: Side) {
  const person = { who: side === reader ? "you" : "name", name: namesOf(players)[side] };
  return { ...person, whom: t("whom", person), whose: t("whose", person) };
}

/** Who won a game that the seeds did not end, and how. */
export function forfeitText({ players, reader }: Cast, { kind, loser }: Forfeit): string {
  const names = namesOf(players);
  const you = reader === null ? "neither" : reader === loser ? "loser" : "winner";
  return t(`forfeit-${kind}`, { you, loser: names[loser], winner: names[other(loser)] });
}

export function rulesName({ rules, layout }: Pick<TableView, "rules" | "layout">): string {
  return layout ? t("rules-board", { board: t(`board-${layout}`) }) : t(`rules-${rules}`);
}

export function outcomeOf({ lead }: Standing): "win" | "tie" | "loss" {
  if (lead === 0) return "tie";
  return lead > 0 ? "win" : "loss";
}

/** "a win by 4", or "about 3 behind". */
export function standingText(standing: Standing): string {
  const values = { outcome: outcomeOf(standing), lead: Math.abs(standing.lead) };
  return t(`standing-${standing.certainty}`, values);
}

/** The same in a few characters, to pin on a pit. */
export function standingLabel(standing: Standing): string {
  const { lead, certainty } = standing;
  if (certainty === "outcome") return t(`outcome-${outcomeOf(standing)}`);
  const signed = lead < 0 ? `−${-lead}` : `${lead > 0 ? "+" : ""}${lead}`;
  return certainty === "margin" ? signed : `≈${signed}`;
}

export function causeText(cause: Cause, cast: Cast, mover: Side, counters: Counters): string {
  const { whom, whose } = about(cast, other(mover));
  const seeds = "seeds" in cause ? cause.seeds : 0;
  const run = "run" in cause ? cause.run : [];
  return t(`cause-${cause.kind}`, {
    ...cause,
    whom,
    whose,
    movers: about(cast, mover).whose,
    counters: t(counters, { count: seeds }),
    run: t("run-of-pits", { count: run.length, pits: run.join(", ") }),
  });
}
