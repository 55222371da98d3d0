import "./scoreboard.css";
import type { JSX } from "preact";
import type { MatchScore, Pair } from "../../bindings";
import { matchStanding, pointsOf } from "../../shared/match";
import { sentences, t } from "../../strings";

/** A match's points, in the strip above the board. */
export function Scoreboard({
  match,
  names,
}: {
  match: MatchScore;
  names: Pair<string>;
}): JSX.Element {
  const said = sentences(t("match-game-said", match), matchStanding(match, names, "s"));
  return (
    <p class="scoreboard" role="img" aria-label={said}>
      <b class="near">{pointsOf(match, "s")}</b>
      <b class="far">{pointsOf(match, "n")}</b>
      <small>{t("match-game", match)}</small>
    </p>
  );
}
