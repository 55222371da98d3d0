import type { MoveReview, ReviewDetail, Side, TableView } from "../../bindings";
import {
  about,
  type Caused,
  causeOf,
  faultText,
  isSameStanding,
  outcomeOf,
  partsOf,
  standingOf,
} from "../../shared/review-words";
import { sentences, t, tCase } from "../../strings";

/** The words of these say which pit was better, and what it does. */
const NAME_THE_BETTER = [
  ...["feedsRival", "breaksHoard", "banksFewer", "wrongOrder"],
  ...["missesCapture", "missesFreeTurns", "missesWin", "missesRepetition", "missesTuzdyk"],
  ...["losesSeeds", "capturesFewer", "earnsFewerTurns", "givesFreeTurns"],
  ...["feedsLater", "letsRivalHoard"],
];

export interface CardProps {
  table: TableView;
  detail: ReviewDetail;
}

/** The variables of a message that compares a move with the best. */
export function change({ pit, best, before, after }: MoveReview) {
  const { standing: bestStanding, lead: bestLead } = standingOf(before);
  return { pit, best, bestStanding, bestLead, ...standingOf(after) };
}

/** What was wrong with a move of `side`'s, if that can be said. It may name a `best` pit. */
export function explanation(
  { table, detail }: CardProps,
  side: Side,
  fault: Caused,
  best?: number,
): string | false {
  return faultText(fault, detail, side, table.board.counters, best);
}

/** What was sown, what it cost, why, and what the better pit would have done. */
export function lessonText({ table, detail }: CardProps, move: MoveReview): string {
  const { side, fault, best, before, after, verdict, proved } = move;
  const remedy = detail.coaching?.[side].remedy;
  const values = { ...about(detail, side), ...partsOf(detail, side), ...change(move) };
  const lost = proved && verdict !== "inaccuracy" ? outcomeOf(before) : "nothing";
  const why = explanation({ table, detail }, side, fault, best);
  const namesBest = NAME_THE_BETTER.includes(causeOf(fault)?.kind ?? "");
  const outcomes = t(isSameStanding(before, after) ? "move-keeps" : "move-numbers", values);
  const isOwn = remedy && "row" in remedy && remedy.row === side;
  return sentences(
    t("lesson-sowed", { ...values, lost }),
    why || outcomes,
    remedy
      ? tCase("remedy", { ...values, ...remedy, row: isOwn ? "mover" : "rival" })
      : Boolean(why) && !namesBest && outcomes,
  );
}
