import "./ratings.css";
import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import type { GameRating, PlayerCard, Variant } from "../../bindings";
import { view } from "../../play/store";
import { PictureChoice } from "../../shared/picture-choice";
import { t } from "../../strings";
import { rankOf } from "./rank";
import { online } from "./request";

const wished = signal<Variant | null>(null);

/** The account's rating in a game beyond Rivals, if the server ranks that game. */
export function ratingIn(game: string): GameRating | undefined {
  return online.value.ratings.find(({ rules }) => rules === game);
}

/** The game of quick match and of the leaderboard: the one picked, or on the board, or Rivals. */
export const rankedGame = computed(
  () => ratingIn(wished.value ?? view.value.table.rules)?.rules ?? "rivals",
);

export function chooseRankedGame(game: Variant): void {
  wished.value = game;
}

/** Nothing, on a server that ranks only Rivals. */
export function RankedGameChoice(): JSX.Element | null {
  const others = online.value.ratings.map(({ rules }) => rules);
  if (others.length === 0) return null;
  return (
    <PictureChoice<Variant>
      label={t("game")}
      value={rankedGame.value}
      options={["rivals", ...others]}
      name={(variant) => t("name-of-variant", { variant })}
      onChange={chooseRankedGame}
    />
  );
}

/** Each rating under its game's name. That of Rivals is the one on the player's card. */
export function Ratings(props: { player: PlayerCard; others: GameRating[] }): JSX.Element {
  const all = [{ ...props.player, rules: "rivals" as const }, ...props.others];
  return (
    <dl class="ratings">
      {all.map((rating) => (
        <div key={rating.rules}>
          <dt class="note">{t("name-of-variant", { variant: rating.rules })}</dt>
          <dd>{rankOf(rating)}</dd>
        </div>
      ))}
    </dl>
  );
}
