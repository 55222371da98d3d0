import "./graph.css";
import type { JSX } from "preact";
import type { Pair, ReviewDetail, Side } from "../../bindings";
import { other } from "../../board/place";
import { MARKS } from "../../shared/review-words";
import { t } from "../../strings";
import { goTo, onStepKey } from "./stepping";

interface Point {
  /** From -1, the far side far ahead, to 1. */
  height: number;
  proved: boolean;
}

/** The smallest lead must show, and the largest must fit. */
const heightOf = (lead: number) => Math.sign(lead) * (0.9 - 8.4 / (Math.abs(lead) + 10.5));

/** The start, then the position after each move. */
function pointsOf({ review }: ReviewDetail, near: Side): Point[] {
  return (review?.moves ?? []).flatMap(({ side, before, after, proved }, index) =>
    (index === 0 ? [before, after] : [after]).map(({ lead }) => ({
      height: heightOf(side === near ? lead : -lead),
      proved,
    })),
  );
}

/** The line through the moves that are proved, or through the others, and the area under it. */
function trace(points: Point[], proved: boolean): { line: string; area: string } {
  const paths = { line: "", area: "" };
  points.forEach((point, x) => {
    const from = points[x - 1];
    if (!from || point.proved !== proved) return;
    const segment = `${x - 1} ${-from.height}L${x} ${-point.height}`;
    paths.line += from.proved === proved && x > 1 ? `L${x} ${-point.height}` : `M${segment}`;
    paths.area += `M${x - 1} 0L${segment}V0z`;
  });
  return paths;
}

interface GraphProps {
  detail: ReviewDetail;
  near: Side;
  names: Pair<string>;
}

/** Who stood better after each move. It is also the slider that chooses the move. */
export function Graph({ detail, near, names }: GraphProps): JSX.Element {
  const { at, length, review, turningPoint, done } = detail;
  const points = pointsOf(detail, near);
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
  const count = review?.moves.filter((move) => move.proved).length ?? 0;
  return (
    <div class="graph" aria-busy={!done}>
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
        {review?.moves.map(
          ({ verdict }, index) =>
            (verdict === "mistake" || verdict === "blunder") && (
              <i
                key={index}
                class={`mark ${verdict}${index === turningPoint ? " turning" : ""}`}
                style={place(index + 1)}
              >
                {index === turningPoint && MARKS[verdict]}
              </i>
            ),
        )}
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
        {t(done ? "review-done" : "review-working", { count, length })}
      </p>
    </div>
  );
}
