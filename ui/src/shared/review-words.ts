/** A review's facts in a player's words. */

import type {
  Counters,
  Fault,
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
import { type Person, person } from "../play/person";
import { figure, sentences, t, tCase } from "../strings";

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
  switch (players.kind) {
    case "pepper":
      return { s, n: t("pepper") };
    case "boss":
      return { s, n: t("name-of-boss", players) };
    case "online":
      return { s, n: players.rival ?? t("rival-gone") };
    case "friend":
      return { s, n: t("name-of-alias", { alias: players.rival }) };
    case "named":
      return { s: players.names.s ?? t("south"), n: players.names.n ?? t("north") };
  }
}

/** The rival's name, with Pepper's level. */
export function rivalOf(players: Players): string {
  if (players.kind !== "pepper") return namesOf(players).n;
  const { level, strength } = players;
  return strength ? t("pepper-at-strength", { strength }) : t("pepper-at-level", { level });
}

/** Who played, and which of them is reading. */
export type Cast = Pick<ReviewDetail, "players" | "reader">;

export function about({ players, reader }: Cast, side: Side): Person {
  return person(side, reader, namesOf(players));
}

/** Who won a game that the seeds did not end, and how. */
export function forfeitText({ players, reader }: Cast, { kind, loser }: Forfeit): string {
  const names = namesOf(players);
  const you = reader === null ? "neither" : reader === loser ? "loser" : "winner";
  return t(`forfeit-${kind}`, { you, loser: names[loser], winner: names[other(loser)] });
}

export function rulesName({ rules, layout }: Pick<TableView, "rules" | "layout">): string {
  return rules === "rivals" && layout ? t("rules-board", { board: layout }) : t(`rules-${rules}`);
}

export function outcomeOf({ lead }: Standing): "win" | "tie" | "loss" {
  if (lead === 0) return "tie";
  return lead > 0 ? "win" : "loss";
}

const STANDINGS = {
  margin: { win: "winBy", tie: "tie", loss: "lossBy" },
  outcome: { win: "win", tie: "tie", loss: "loss" },
  estimate: { win: "ahead", tie: "level", loss: "behind" },
} as const;

/** The variables of a message that says how a player stands. */
export function standingOf(standing: Standing) {
  const { certainty, lead } = standing;
  return { standing: STANDINGS[certainty][outcomeOf(standing)], lead: Math.abs(lead) };
}

/** Whether the player would be told the same of both. A bare outcome's lead is not told. */
export function isSameStanding(one: Standing, another: Standing): boolean {
  if (standingOf(one).standing !== standingOf(another).standing) return false;
  return one.certainty === "outcome" || one.lead === another.lead;
}

/** "a win by 4", or "a deficit of about 3", to stand alone. */
export function standingText(standing: Standing): string {
  return t("standing", standingOf(standing));
}

/** The same in a few characters, to pin on a pit. */
export function standingTag(standing: Standing): string {
  const { lead, certainty } = standing;
  if (certainty === "outcome") return t(`outcome-${outcomeOf(standing)}`);
  const signed = figure(lead, { signDisplay: "exceptZero" }).replace("-", "−");
  return certainty === "margin" ? signed : `≈${signed}`;
}

/** The variables of a message about a move of `mover`'s and the rival's answer. */
export function partsOf({ players, reader }: Cast, mover: Side) {
  const names = namesOf(players);
  const you = reader === null ? "neither" : reader === mover ? "mover" : "rival";
  return { you, mover: names[mover], rival: names[other(mover)] } as const;
}

/** The more exact of a fault's two causes. */
export function causeOf(
  fault: Pick<Fault, "cause" | "special"> | null,
): Fault["cause"] | Fault["special"] {
  return fault?.special ?? fault?.cause;
}

export type Caused = Pick<Fault, "cause" | "special" | "sequel"> | null;

/** What was wrong with a move, if that can be said. Without `best`, the better pit is a secret. */
export function faultText(
  fault: Caused,
  cast: Cast,
  mover: Side,
  counters: Counters,
  best = 0,
): string | false {
  const cause = causeOf(fault);
  if (!cause) return false;
  const run = "run" in cause ? cause.run : [];
  const text = tCase("cause", {
    ...cause,
    ...partsOf(cast, mover),
    counters,
    best,
    count: "seeds" in cause ? cause.seeds : 0,
    first: run[0] ?? 0,
    sown: run.length,
  });
  return sentences(Boolean(fault?.sequel) && t("turn-goes-on"), text);
}
