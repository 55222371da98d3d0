/** The card that a review opens on: one lesson, and then the game in figures. */

import type { JSX } from "preact";
import type { ReviewDetail, Side, Verdict } from "../../bindings";
import { other } from "../../board/place";
import { Button } from "../../kit/controls";
import { request } from "../../shared/review-request";
import { about, MARKS, namesOf } from "../../shared/review-words";
import { figure, t } from "../../strings";
import { type CardProps, change, lessonText } from "./explanation";
import { progressText } from "./graph";
import { Heading } from "./heading";
import { goTo, lessonOf } from "./stepping";

export function Summary({ table, detail }: CardProps): JSX.Element {
  const { review, turningPoint, coaching } = detail;
  if (!review || !coaching) {
    return (
      <>
        <Heading title={t("review-starting")} />
        <p class="note review-progress">{progressText(detail)}</p>
      </>
    );
  }
  const side = detail.reader ?? table.near;
  const [turn, turned] = [review.moves[turningPoint ?? -1], (turningPoint ?? 0) + 1];
  const { finest } = coaching[side];
  const hasLesson = lessonOf(detail) > 0;
  const link = (label: string, number: number) => (
    <Button kind="quiet" icon="forward" label={label} onPress={() => goTo(number)} />
  );
  return (
    <>
      {hasLesson ? (
        <Lesson table={table} detail={detail} />
      ) : (
        <Turn table={table} detail={detail} />
      )}
      <Figures detail={detail} near={table.near} />
      <div class="landmarks">
        {hasLesson &&
          turn &&
          link(t(turn.proved ? "turned" : "turned-probably", { number: turned }), turned)}
        {finest !== null &&
          link(t("finest-move", { ...about(detail, side), number: finest + 1 }), finest + 1)}
      </div>
    </>
  );
}

function Lesson({ table, detail }: CardProps): JSX.Element | null {
  const number = lessonOf(detail);
  const move = detail.review?.moves[number - 1];
  if (!move) return null;
  const values = { ...about(detail, move.side), number };
  return (
    <>
      <Heading title={t("lesson-title", values)} />
      <div class="turn">
        <p>{lessonText({ table, detail }, move)}</p>
        <Button
          kind="primary"
          label={t("show-me")}
          onPress={() => request({ kind: "lesson", at: number })}
        />
      </div>
    </>
  );
}

/** For a player with nothing to learn from this game. */
function Turn({ detail }: CardProps): JSX.Element {
  const moves = detail.review?.moves ?? [];
  const [turn, number] = [moves[detail.turningPoint ?? -1], (detail.turningPoint ?? 0) + 1];
  const [first] = moves;
  if (!turn) {
    return (
      <>
        <Heading title={t(moves.every((move) => move.proved) ? "never-turned" : "no-turn-found")} />
        {first && <p>{t("from-the-start", { ...about(detail, first.side), ...change(first) })}</p>}
      </>
    );
  }
  return (
    <>
      <Heading title={t(turn.proved ? "turned" : "turned-probably", { number })} />
      <div class="turn">
        <p>{t("turned-how", { ...about(detail, turn.side), ...change(turn) })}</p>
        <Button kind="primary" label={t("show-me")} onPress={() => goTo(number)} />
      </div>
    </>
  );
}

const FAULTS = ["inaccuracy", "mistake", "blunder"] as const;

function Figures({ detail, near }: { detail: ReviewDetail; near: Side }): JSX.Element {
  const count = (side: Side, verdict: Verdict) =>
    detail.review?.moves.filter((move) => move.side === side && move.verdict === verdict).length;
  const accuracy = (side: Side) => {
    const percent = detail.coaching?.[side].accuracy ?? null;
    return percent === null ? "–" : figure(percent / 100, { style: "percent" });
  };
  const sides = [near, other(near)];
  return (
    <table class="fault-counts">
      <tr>
        <td />
        {sides.map((side) => (
          <th key={side} scope="col">
            <bdi>{namesOf(detail.players)[side]}</bdi>
          </th>
        ))}
      </tr>
      <tr>
        <th scope="row">{t("tally-accuracy")}</th>
        {sides.map((side) => (
          <td key={side}>{accuracy(side)}</td>
        ))}
      </tr>
      {FAULTS.map((verdict) => (
        <tr key={verdict}>
          <th scope="row" aria-label={t(`tally-${verdict}`)} title={t(`tally-${verdict}`)}>
            <i class={`mark ${verdict}`}>{MARKS[verdict]}</i>
          </th>
          {sides.map((side) => (
            <td key={side}>{figure(count(side, verdict) ?? 0)}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}
