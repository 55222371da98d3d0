import type { ComponentChildren, JSX } from "preact";
import type { Line, MoveReview, ReviewDetail, ReviewRequest } from "../../bindings";
import { Icon } from "../../kit/icon";
import { request } from "../../shared/review-request";
import { standingText } from "../../shared/review-words";
import { t } from "../../strings";

interface LinesProps {
  detail: ReviewDetail;
  move: MoveReview;
  /** Beside the rows. */
  children?: ComponentChildren;
}

const pitsOf = (line: Line) => line.flatMap(({ pits }) => pits).join();

/** The ways on from a fault: the better move, the game itself, and best play after the move. */
export function Lines({ detail, move, children }: LinesProps): JSX.Element | null {
  const { activity, played } = detail;
  const { fault, before, after } = move;
  if (!fault) return null;
  const row = (title: string, line: Line, follow: ReviewRequest, worth = "") => {
    const current = activity.kind === "line" && activity.pits.join() === pitsOf(line);
    return (
      <button
        type="button"
        class="card line-row"
        aria-current={current}
        onClick={() => request(follow)}
      >
        <Icon name="play" />
        <span>
          <b>{title}</b> <small>{worth}</small>
        </span>
      </button>
    );
  };
  const isBestPlay = pitsOf(played) === pitsOf(fault.line);
  const worth = standingText(after);
  return (
    <div class="line-rows">
      {row(
        t("line-better", { pit: move.best }),
        fault.better,
        { kind: "line", better: true },
        standingText(before),
      )}
      {row(t("line-played"), played, { kind: "line", better: false }, isBestPlay ? worth : "")}
      {!isBestPlay && row(t("line-refuted"), fault.line, { kind: "refutation" }, worth)}
      {children}
    </div>
  );
}
