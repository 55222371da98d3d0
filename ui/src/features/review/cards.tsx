/** What the review says of the move in hand, for each thing that the player can be doing. */

import type { JSX } from "preact";
import type {
  MoveReview,
  ReviewDetail,
  Side,
  StudyActivity,
  TableView,
  Verdict,
} from "../../bindings";
import { other } from "../../board/place";
import { Button } from "../../kit/controls";
import { LineChips } from "../../shared/line-chips";
import {
  about,
  causeText,
  isSameStanding,
  MARKS,
  namesOf,
  standingOf,
  standingText,
} from "../../shared/review-words";
import { figure, sentences, t } from "../../strings";
import { Lines } from "./lines";
import { faultsOf, goTo } from "./stepping";

export interface CardProps {
  table: TableView;
  detail: ReviewDetail;
}

export function Card({ table, detail }: CardProps): JSX.Element {
  const { activity, review, at } = detail;
  const move = review?.moves[at - 1];
  if (activity.kind === "explore") return <Values table={table} detail={detail} />;
  if (!move) return <Summary table={table} detail={detail} />;
  if (activity.kind === "retry") return <Retry detail={detail} move={move} activity={activity} />;
  return <Judged table={table} detail={detail} move={move} />;
}

interface HeadingProps {
  verdict?: Verdict;
  title: string;
  /** The move in hand. */
  number?: number;
  tag?: string;
}

function Heading({ verdict, title, number, tag }: HeadingProps): JSX.Element {
  return (
    <div class="verdict">
      {verdict && (
        <i class={`mark ${verdict}`} aria-hidden="true">
          {MARKS[verdict]}
        </i>
      )}
      <h2>{title}</h2>
      {number && (
        <small>
          <b>{t("move-number", { number })}</b> {tag}
        </small>
      )}
    </div>
  );
}

function Summary({ table, detail }: CardProps): JSX.Element {
  const { review, turningPoint, players, done } = detail;
  if (!review) return <Heading title={t("review-starting")} />;
  const turn = review.moves[turningPoint ?? -1];
  const number = (turningPoint ?? 0) + 1;
  const [first] = review.moves;
  const allProved = review.moves.every((move) => move.proved);
  const never = t(allProved ? "never-turned" : "no-turn-found");
  const title = turn && t(turn.proved ? "turned" : "turned-probably", { number });
  const faults = ["inaccuracy", "mistake", "blunder"] as const;
  const count = (side: Side, verdict: Verdict) =>
    review.moves.filter((move) => move.side === side && move.verdict === verdict).length;
  return (
    <>
      <Heading title={title ?? (done ? never : t("review-starting"))} />
      {turn && (
        <div class="turn">
          <p>{t("turned-how", { ...about(detail, turn.side), ...change(turn) })}</p>
          <Button kind="primary" label={t("show-me")} onPress={() => goTo(number)} />
        </div>
      )}
      {first && !turn && done && (
        <p>{t("from-the-start", { ...about(detail, first.side), ...change(first) })}</p>
      )}
      <table class="fault-counts">
        <tr>
          <td />
          {faults.map((verdict) => (
            <th key={verdict}>{t(`tally-${verdict}`)}</th>
          ))}
        </tr>
        {[table.near, other(table.near)].map((side) => (
          <tr key={side}>
            <th scope="row">
              <bdi>{namesOf(players)[side]}</bdi>
            </th>
            {faults.map((verdict) => (
              <td key={verdict}>{figure(count(side, verdict))}</td>
            ))}
          </tr>
        ))}
      </table>
    </>
  );
}

function change({ pit, best, before, after }: MoveReview) {
  const { standing: bestStanding, lead: bestLead } = standingOf(before);
  return { pit, best, bestStanding, bestLead, ...standingOf(after) };
}

function Judged({ table, detail, move }: CardProps & { move: MoveReview }): JSX.Element {
  const { at } = detail;
  const { verdict, fault, proved, side } = move;
  const values = { ...about(detail, side), ...change(move), verdict };
  const cause = fault?.special ?? fault?.cause;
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
        {cause ? causeText(cause, detail, side, table.board.counters) : t(numbers, values)}
      </p>
      <Lines detail={detail} move={move} near={table.near} />
    </>
  );
}

interface RetryProps {
  detail: ReviewDetail;
  move: MoveReview;
  activity: Extract<StudyActivity, { kind: "retry" }>;
}

function Retry({ detail, move, activity }: RetryProps): JSX.Element {
  const [tried] = detail.branch;
  const outcome = move.proved ? Math.sign(move.before.lead) : "unsure";
  const faults = faultsOf(detail);
  const number = faults.indexOf(detail.at) + 1;
  const tag = number > 0 ? t("retry-count", { number, count: faults.length }) : undefined;
  const found = tried && activity.sound.includes(tried);
  const state = tried ? (found ? "found" : "missed") : "task";
  const verdict = tried ? (found ? "good" : "mistake") : undefined;
  return (
    <>
      <Heading verdict={verdict} title={t(`retry-${state}`)} number={detail.at} tag={tag} />
      <p>
        {sentences(
          !tried && t("retry-sowed", { ...about(detail, move.side), pit: move.pit }),
          t(`retry-${state}-text`, { outcome, tried: tried ?? 0 }),
        )}
      </p>
    </>
  );
}

function Values({ table, detail }: CardProps): JSX.Element {
  const { turn } = table.board;
  const { bestTurn } = detail;
  const values = [...detail.values].sort((one, next) => one.pit - next.pit);
  return (
    <>
      <Heading title={turn ? t("explore-title", about(detail, turn)) : t("game-over")} />
      {turn && bestTurn && (
        <p class="best-turn">
          <span>
            <b>{t("explore-turn")}</b> {standingText(bestTurn.standing)}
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
