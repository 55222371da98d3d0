import type { Fault, MoveReview, ReviewDetail, Side, TableView } from "../../bindings";
import { causeText, standingOf } from "../../shared/review-words";

export interface CardProps {
  table: TableView;
  detail: ReviewDetail;
}

/** The variables of a message that compares a move with the best. */
export function change({ pit, best, before, after }: MoveReview) {
  const { standing: bestStanding, lead: bestLead } = standingOf(before);
  return { pit, best, bestStanding, bestLead, ...standingOf(after) };
}

type Caused = Pick<Fault, "cause" | "special"> | null;

export function causeOf(fault: Caused): Fault["cause"] | Fault["special"] {
  return fault?.special ?? fault?.cause;
}

/** What was wrong with a move of `side`'s, if that can be said. */
export function explanation(
  { table, detail }: CardProps,
  side: Side,
  fault: Caused,
): string | false {
  const cause = causeOf(fault);
  return cause ? causeText(cause, detail, side, table.board.counters) : false;
}
