import type { Fault, MoveReview, ReviewDetail, Side, TableView } from "../../bindings";
import { causeOf, causeText, standingOf } from "../../shared/review-words";
import { sentences, t } from "../../strings";

/** These count a whole turn, which after a free turn is best play and may not be the game's. */
const OF_A_TURN = ["feedsRival", "breaksHoard", "banksFewer", "wrongOrder"];

export interface CardProps {
  table: TableView;
  detail: ReviewDetail;
}

/** The variables of a message that compares a move with the best. */
export function change({ pit, best, before, after }: MoveReview) {
  const { standing: bestStanding, lead: bestLead } = standingOf(before);
  return { pit, best, bestStanding, bestLead, ...standingOf(after) };
}

type Caused = Pick<Fault, "cause" | "special" | "line"> | null;

/** What was wrong with a move of `side`'s, if that can be said. */
export function explanation(
  { table, detail }: CardProps,
  side: Side,
  fault: Caused,
): string | false {
  const cause = causeOf(fault);
  if (!cause) return false;
  const goesOn = OF_A_TURN.includes(cause.kind) && fault?.line[0]?.pits.length !== 1;
  return sentences(
    goesOn && t("turn-goes-on"),
    causeText(cause, detail, side, table.board.counters),
  );
}
