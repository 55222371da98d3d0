import "../../shared/tally.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Board, PepperLevel, Tally } from "../../bindings";
import { Button } from "../../kit/controls";
import { confirm, Sheet } from "../../kit/layers";
import { perform, view } from "../../play/store";
import { useBoards } from "../../shared/board-cards";
import { LEVELS } from "../../shared/choices";
import { FAMILY, type FamilyGame, isFamily } from "../../shared/family";
import { strengthOf } from "../../shared/level-choice";
import { levelName } from "../../shared/level-name";
import { PictureChoice } from "../../shared/picture-choice";
import { ratingText } from "../../shared/rating";
import { figure, t } from "../../strings";

const RESULTS = ["won", "tied", "lost"] as const;
const FIGURES = [
  "played",
  ...RESULTS,
  "streak",
  "bestStreak",
  "bestMargin",
  "unaidedWins",
] as const;

/** Both of Classic's rules for captures are counted under this variant. */
const CLASSIC = "kalah";

/** What the sheet has figures for. */
type Game = Board | FamilyGame | typeof CLASSIC;

function nameOf(game: Game): string {
  return game === CLASSIC || isFamily(game)
    ? t("name-of-variant", { variant: game })
    : t("name-of-board", { board: game });
}

export function StatisticsSheet(): JSX.Element {
  const { statistics, ratings, table } = view.value;
  const [game, setGame] = useState<Game>(
    isFamily(table.rules) ? table.rules : (table.layout ?? CLASSIC),
  );
  const tallies = statistics.filter((tally) => (tally.board ?? tally.variant) === game);
  const levels = [...LEVELS.map((level) => ({ level })), ...tallies.filter((one) => one.strength)];
  levels.sort((one, next) => strengthOf(one) - strengthOf(next));
  const rating = ratings.find(
    ({ variant }) => variant === (game === CLASSIC || isFamily(game) ? game : "rivals"),
  );
  const reset = () =>
    confirm({ title: t("reset-title"), text: t("reset-text"), yes: t("reset-yes") }, () =>
      perform({ type: "resetStatistics" }),
    );
  return (
    <Sheet title={t("statistics")}>
      <PictureChoice<Game>
        label={t("statistics-game")}
        value={game}
        options={[CLASSIC, ...useBoards().map((card) => card.layout), ...FAMILY]}
        name={nameOf}
        onChange={setGame}
      />
      <div class="stack">
        {rating && <p>{t("statistics-rating", { rating: ratingText(rating) })}</p>}
        {levels.map((level) => (
          <LevelTally
            key={strengthOf(level)}
            level={level}
            tally={tallies.find((tally) => strengthOf(tally) === strengthOf(level))}
          />
        ))}
      </div>
      <Button kind="danger" label={t("reset")} disabled={!statistics.length} onPress={reset} />
    </Sheet>
  );
}

function LevelTally({ level, tally }: { level: PepperLevel; tally?: Tally }): JSX.Element {
  return (
    <section class="card tally" data-level={level.strength ?? level.level}>
      <h3>{levelName(level)}</h3>
      {tally ? (
        <>
          <div class="tally-bar">
            {RESULTS.filter((result) => tally[result]).map((result) => (
              <i key={result} class={result} style={{ flexGrow: tally[result] }} />
            ))}
          </div>
          <dl>
            {FIGURES.map((name) => (
              <div key={name}>
                <dt>{t(`tally-${name}`)}</dt>
                <dd>{figure(tally[name])}</dd>
              </div>
            ))}
          </dl>
        </>
      ) : (
        <p class="note">{t("tally-none")}</p>
      )}
    </section>
  );
}
