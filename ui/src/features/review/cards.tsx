/** What the review says of the move in hand, for each thing that the player can be doing. */

import type { JSX } from "preact";
import type { MoveReview, StudyActivity } from "../../bindings";
import { Button } from "../../kit/controls";
import { openSheet } from "../../play/sheets";
import { LineChips } from "../../shared/line-chips";
import { request } from "../../shared/review-request";
import { about, causeOf, isSameStanding, standingText } from "../../shared/review-words";
import { sentences, t } from "../../strings";
import { type CardProps, change, explanation } from "./explanation";
import { Heading } from "./heading";
import { Lines } from "./lines";
import { faultsOf } from "./stepping";
import { Summary } from "./summary";

export function Card({ table, detail }: CardProps): JSX.Element {
  const { activity, review, at } = detail;
  const move = review?.moves[at - 1];
  if (activity.kind === "explore") return <Values table={table} detail={detail} />;
  if (!move) return <Summary table={table} detail={detail} />;
  if (activity.kind === "retry")
    return <Retry table={table} detail={detail} move={move} activity={activity} />;
  if (detail.refutation) return <Retry table={table} detail={detail} move={move} />;
  return <Judged table={table} detail={detail} move={move} />;
}

function Judged({ table, detail, move }: CardProps & { move: MoveReview }): JSX.Element {
  const { at } = detail;
  const { verdict, fault, proved, side } = move;
  const values = { ...about(detail, side), ...change(move), verdict };
  const cause = causeOf(fault);
  const numbers =
    verdict === "best"
      ? "move-best"
      : isSameStanding(move.before, move.after)
        ? "move-keeps"
        : fault
          ? "move-unexplained"
          : "move-numbers";
  return (
    <>
      <Heading
        verdict={verdict}
        title={t("move-title", values)}
        number={at}
        tag={t(proved ? "proved" : "estimate")}
      />
      <p>
        {at - 1 === detail.turningPoint && (
          <b>{`${t(proved ? "turned-here" : "turned-here-probably")} `}</b>
        )}
        {at - 1 === detail.coaching?.[side].finest && <b>{`${t("finest-here", values)} `}</b>}
        {sentences(
          Boolean(move.only) && t("only-move"),
          explanation({ table, detail }, side, fault, move.best) || t(numbers, values),
        )}
      </p>
      <Lines detail={detail} move={move}>
        {cause && (
          <Button
            icon="book"
            label={t("lesson-guide")}
            onPress={() => openSheet("guideOnCause", { cause: cause.kind, rules: table.rules })}
          />
        )}
      </Lines>
    </>
  );
}

interface RetryProps extends CardProps {
  move: MoveReview;
  /** There is none while a wrong try's refutation is played out. */
  activity?: Extract<StudyActivity, { kind: "retry" }>;
}

function Retry({ table, detail, move, activity }: RetryProps): JSX.Element {
  const { refutation } = detail;
  const tried = detail.branch[0] ?? refutation?.line[0]?.pits[0];
  const known = move.proved ? Math.sign(move.before.lead) : "unsure";
  const outcome = move.verdict === "inaccuracy" ? "lead" : known;
  const faults = faultsOf(detail);
  const number = faults.indexOf(detail.at) + 1;
  const tag = number > 0 ? t("retry-count", { number, count: faults.length }) : undefined;
  const found = tried && activity?.sound.includes(tried);
  const state = tried ? (found ? "found" : "missed") : "task";
  const verdict = tried ? (found ? "good" : "mistake") : undefined;
  return (
    <>
      <Heading verdict={verdict} title={t(`retry-${state}`)} number={detail.at} tag={tag} />
      <p>
        {sentences(
          !tried && t("retry-sowed", { ...about(detail, move.side), pit: move.pit }),
          found && tried === move.pit
            ? t("sound-after-all", { pit: tried })
            : t(`retry-${state}-text`, { outcome, tried: tried ?? 0 }),
          explanation({ table, detail }, move.side, refutation),
        )}
      </p>
      {activity && refutation && (
        <Button icon="play" label={t("show-why")} onPress={() => request({ kind: "refuteTry" })} />
      )}
    </>
  );
}

function Values({ table, detail }: CardProps): JSX.Element {
  const { turn } = table.board;
  const { bestTurn } = detail;
  const isSure = bestTurn?.standing.certainty === "margin";
  const values = [...detail.values].sort((one, next) => one.pit - next.pit);
  return (
    <>
      <Heading title={turn ? t("explore-title", about(detail, turn)) : t("game-over")} />
      {turn && bestTurn && (
        <p class="best-turn">
          <span>
            <b>{t(isSure ? "explore-turn" : "explore-turn-so-far")}</b>{" "}
            {standingText(bestTurn.standing)}
          </span>
          <LineChips line={[{ side: turn, pits: bestTurn.pits }]} near={table.near} />
        </p>
      )}
      <dl class="values">
        {values.map(({ pit, standing }) => (
          <div key={pit}>
            <dt>{t("explore-pit", { pit })}</dt>
            <dd>{standingText(standing)}</dd>
          </div>
        ))}
      </dl>
      {turn && <p class="note">{t("explore-note")}</p>}
    </>
  );
}
