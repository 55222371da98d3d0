import "./graph.css";
import type { JSX } from "preact";
import type { Pair, ReviewDetail, Side } from "../../bindings";
import { other } from "../../board/place";
import { MARKS } from "../../shared/review-words";
import { t } from "../../strings";
import { markedMoves, pointsOf, SHORT_GAME, trace } from "./plot";
import { goTo, onStepKey } from "./stepping";

interface GraphProps {
  detail: ReviewDetail;
  near: Side;
  names: Pair<string>;
}

/** Who stood better after each move. It is also the slider that chooses the move. */
export function Graph({ detail, near, names }: GraphProps): JSX.Element {
  const { at, length, review, turningPoint, done } = detail;
  const moves = review?.moves ?? [];
  const points = pointsOf(moves, near);
  const [proved, estimated] = [trace(points, true), trace(points, false)];
  const place = (x: number) => ({
    left: `${(100 * x) / length}%`,
    top: `${50 - 50 * (points[x]?.height ?? 0)}%`,
  });
  const seek = (event: PointerEvent) => {
    const plot = event.currentTarget as HTMLElement;
    if (event.type === "pointerdown") plot.setPointerCapture(event.pointerId);
    if (!plot.hasPointerCapture(event.pointerId)) return;
    const { left, width } = plot.getBoundingClientRect();
    const to = Math.max(0, Math.min(length, Math.round(((event.clientX - left) / width) * length)));
    if (to !== at || detail.activity.kind !== "replay") void goTo(to);
  };
  return (
    <div class={length > SHORT_GAME ? "graph crowded" : "graph"} aria-busy={!done}>
      <div
        class="graph-plot"
        dir="ltr"
        role="slider"
        data-repeats=""
        tabIndex={0}
        aria-label={t("graph")}
        aria-valuemin={0}
        aria-valuemax={length}
        aria-valuenow={at}
        aria-valuetext={t("move-of", { at, length })}
        onPointerDown={seek}
        onPointerMove={seek}
        onKeyDown={onStepKey}
      >
        {[-1, 0].map((top) => (
          <svg
            key={top}
            class={top < 0 ? "near" : "far"}
            viewBox={`0 ${top} ${length} 1`}
            preserveAspectRatio="none"
            aria-hidden="true"
          >
            <path class="area" d={proved.area} />
            <path class="area estimated" d={estimated.area} />
          </svg>
        ))}
        <svg viewBox={`0 -1 ${length} 2`} preserveAspectRatio="none" aria-hidden="true">
          <path class="line" d={proved.line} />
          <path class="line estimated" d={estimated.line} />
        </svg>
        <i class="graph-cursor" style={{ left: place(at).left }} />
        {markedMoves(moves, turningPoint).map((index) => {
          const verdict = moves[index]?.verdict ?? "mistake";
          const isTurning = index === turningPoint;
          return (
            <i
              key={index}
              class={`mark ${verdict}${isTurning ? " turning" : ""}`}
              style={place(index + 1)}
            >
              {isTurning && MARKS[verdict]}
            </i>
          );
        })}
        <b class="near">
          <bdi>{names[near]}</bdi>
        </b>
        <b class="far">
          <bdi>{names[other(near)]}</bdi>
        </b>
      </div>
      <p class="graph-key">
        <span>{t("proved")}</span>
        <span class="estimated">{t("estimate")}</span>
        {progressText(detail)}
      </p>
    </div>
  );
}

/** Where the solver does not reach, most moves stay estimates, so those judged in full are counted. */
export function progressText({ review, length, done, solvable }: ReviewDetail): string {
  const count = review?.moves.filter((move) => move.proved).length ?? 0;
  if (done) return count > 0 ? t("review-done", { count, length }) : t("review-estimated");
  if (solvable) return t("review-working", { count, length });
  return t("review-judging", { count: review ? length - (review.pending ?? 0) : 0, length });
}
