/** A match of five, against Pepper or between two players. */

import "./match.css";
import type { JSX } from "preact";
import type { MatchScore, Pair, Side } from "../bindings";
import { other } from "../board/place";
import { Button } from "../kit/controls";
import { goToBoard } from "../play/actions";
import { person } from "../play/person";
import { t } from "../strings";

/** "2", "½" or "1½". */
export function pointsOf({ halfPoints }: MatchScore, side: Side): string {
  const whole = Math.floor(halfPoints[side] / 2);
  return t("match-points", { whole, halves: halfPoints[side] % 2 });
}

/** "You lead 1½–½.", or who has won. */
export function matchStanding(match: MatchScore, names: Pair<string>, you: Side | null): string {
  const { halfPoints, winner, over } = match;
  const leader = halfPoints.s < halfPoints.n ? "n" : "s";
  const score = { high: pointsOf(match, leader), low: pointsOf(match, other(leader)) };
  if (halfPoints.s === halfPoints.n) return t(over ? "match-tied" : "match-level", score);
  const state = over ? "won" : winner ? "decided" : "led";
  return t(`match-${state}`, { ...score, ...person(leader, you, names) });
}

interface MatchResultProps {
  match: MatchScore;
  names: Pair<string>;
  you: Side | null;
}

/** On the result card. */
export function MatchResult({ match, names, you }: MatchResultProps): JSX.Element {
  return (
    <p class={match.over ? "match-result over" : "match-result"}>
      <span class="note">{t("match-after", match)}</span> <b>{matchStanding(match, names, you)}</b>
    </p>
  );
}

/** It loses nothing, so it asks nothing. */
export function NextGameButton(props: { match: MatchScore; isPlain?: boolean }): JSX.Element {
  const { over } = props.match;
  return (
    <Button
      kind={props.isPlain ? "plain" : "primary"}
      icon={over ? "again" : "play"}
      action="again"
      label={t(over ? "match-new" : "match-next")}
      onPress={() => goToBoard({ type: "playAgain" })}
    />
  );
}
