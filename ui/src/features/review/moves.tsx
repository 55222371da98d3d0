import "../../shared/line-chips.css";
import "./moves.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { MoveReview, Pair, ReviewDetail, Side } from "../../bindings";
import { MARKS, namesOf } from "../../shared/review-words";
import { languageTag, t } from "../../strings";
import { goTo } from "./stepping";

type Numbered = MoveReview & { number: number };

/** Every move, a run to a cell. The graph's keys reach them all, so they are not tab stops. */
export function MoveList({ detail, near }: { detail: ReviewDetail; near: Side }): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    list.current?.scrollTo(
      0,
      (current?.parentElement?.offsetTop ?? 0) - list.current.clientHeight / 2,
    );
  }, [detail.at]);

  const runs: Numbered[][] = [];
  detail.review?.moves.forEach((move, index) => {
    if (runs.at(-1)?.[0]?.side !== move.side) runs.push([]);
    runs.at(-1)?.push({ ...move, number: index + 1 });
  });
  const names = namesOf(detail.players);
  return (
    <div class="move-list" dir="ltr" ref={list} style={{ "--digits": `${detail.length}`.length }}>
      {runs.slice(0, 2).map(
        ([first]) =>
          first && (
            <b key={first.side}>
              <bdi>{names[first.side]}</bdi>
            </b>
          ),
      )}
      {runs.map((run) => (
        <Run key={run[0]?.number} run={run} at={detail.at} near={near} names={names} />
      ))}
    </div>
  );
}

interface RunProps {
  run: Numbered[];
  at: number;
  near: Side;
  names: Pair<string>;
}

/** It is drawn again only when it has changed, since a game may have a thousand. */
function Run({ run, at, near, names }: RunProps): JSX.Element {
  const stop = Math.max(1, at);
  const chip = ({ number, pit, verdict, side }: Numbered) => (
    <button
      key={number}
      type="button"
      tabIndex={number === stop ? 0 : -1}
      class={side === near ? "near" : "far"}
      aria-current={number === at}
      aria-label={t("move-listed", { number, pit, name: names[side], verdict })}
      onClick={() => goTo(number)}
    >
      {pit}
      {verdict !== "best" && verdict !== "good" && (
        <i class={`mark ${verdict}`}>{MARKS[verdict]}</i>
      )}
    </button>
  );
  const moves = run.map(({ number, side, pit, verdict }) =>
    [side, pit, verdict, number === stop && at].join(),
  );
  return useMemo(
    () => (
      <div>
        <small aria-hidden="true">{run[0]?.number}</small>
        {run.map(chip)}
      </div>
    ),
    [moves.join(), near, names.s, names.n, languageTag()],
  );
}
