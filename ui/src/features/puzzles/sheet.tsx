import "./streak.css";
import "./sheet.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type {
  GamePuzzles,
  Grade,
  PuzzleGroup,
  PuzzleShelf,
  Variant,
  VariantTheme,
} from "../../bindings";
import { Button } from "../../kit/controls";
import { Choice } from "../../kit/fields";
import { Icon } from "../../kit/icon";
import { Sheet } from "../../kit/layers";
import { isKalah } from "../../play/games";
import { view } from "../../play/store";
import { BoardPicture } from "../../shared/board-picture";
import { FAMILY } from "../../shared/family";
import { PictureChoice } from "../../shared/picture-choice";
import { Way } from "../../shared/way";
import { labels, t } from "../../strings";
import { start, startDaily, useShelf } from "./shelf";

const GRADES: Grade[] = ["starter", "easy", "medium", "tricky", "hard"];
const THEMES: VariantTheme[] = ["chain", "capture", "defence", "lap", "race", "sweep", "tuzdyk"];

const startRated = (game?: Variant) =>
  start({ kind: "start", selection: { game, grade: null, theme: null, rated: true } });

const sum = (groups: PuzzleGroup[], of: "solved" | "all") =>
  groups.reduce((total, group) => total + group[of], 0);
const tally = (groups: PuzzleGroup[]) => ({
  solved: sum(groups, "solved"),
  all: sum(groups, "all"),
});

/** `kalah` stands for Classic and Rivals, which come first unless another game's puzzle is in play. */
function firstGame(): Variant {
  const { mode, rules } = view.value.table;
  return mode === "puzzle" && !isKalah(rules) ? rules : "kalah";
}

export function PuzzlesSheet(): JSX.Element {
  const shelf = useShelf();
  const [game, setGame] = useState(firstGame);
  const ofGame = (wanted: Variant) => shelf?.games.find((one) => one.game === wanted);
  const own = ofGame(game);
  return (
    <Sheet title={t("mode-puzzle")}>
      {shelf && (
        <>
          <div class="puzzle-games">
            <PictureChoice<Variant>
              label={t("game")}
              value={game}
              options={["kalah", ...FAMILY.filter(ofGame)]}
              name={(variant) => t("puzzle-game", { variant })}
              onChange={setGame}
            />
          </div>
          {own ? <Game {...own} /> : <Daily daily={shelf.daily} />}
          {!own && (
            <Way
              icon="star"
              title={t("puzzles-rated")}
              note={t("puzzle-rating", shelf)}
              onPress={() => startRated()}
            />
          )}
          <Grades key={game} game={own?.game} groups={(own ?? shelf).groups} />
        </>
      )}
    </Sheet>
  );
}

function Grades({ game, groups }: { game?: Variant; groups: PuzzleGroup[] }): JSX.Element {
  const [theme, setTheme] = useState<VariantTheme | "all">("all");
  const themes = THEMES.filter((one) => groups.some((group) => group.theme === one));
  const gradeCard = (grade: Grade) => {
    const { solved, all } = tally(
      groups.filter((group) => group.grade === grade && (theme === "all" || group.theme === theme)),
    );
    const selection = { game, grade, theme: theme === "all" ? null : theme };
    return (
      all > 0 && (
        <button
          key={grade}
          type="button"
          class="card grade"
          onClick={() => start({ kind: "start", selection })}
        >
          <b>{t(`grade-${grade}`)}</b>
          <span class="note">{t("puzzles-solved", { solved, all })}</span>
          <i style={{ backgroundSize: `${(100 * solved) / all}% 100%` }} />
        </button>
      )
    );
  };
  return (
    <>
      <div class="themes">
        <Choice<VariantTheme | "all">
          label={t("puzzle-theme")}
          value={theme}
          options={["all", ...themes]}
          name={(option) => t(`theme-${option}`)}
          onChange={setTheme}
        />
      </div>
      <div class="grades">{GRADES.map(gradeCard)}</div>
    </>
  );
}

/** In the daily puzzle's place: a game's next puzzle. */
function Game({ game, board, groups, rating }: GamePuzzles): JSX.Element {
  const { solved, all } = tally(groups);
  return (
    <section class="card daily">
      <BoardPicture board={board} name={null} />
      <div>
        <h3>{t(`rules-${game}`)}</h3>
        <p class="note">
          {labels(t("puzzles-solved", { solved, all }), t("puzzle-rating", { rating }))}
        </p>
      </div>
      <Button
        kind={solved < all ? "primary" : "plain"}
        label={t(solved < all ? "daily-solve" : "daily-again")}
        onPress={() => startRated(game)}
      />
    </section>
  );
}

function Daily({ daily }: Pick<PuzzleShelf, "daily">): JSX.Element {
  const { board, grade, solved, streak, bestStreak } = daily;
  return (
    <section class="card daily">
      <BoardPicture board={board} name={daily.layout} />
      <div>
        <h3>{t("puzzle-daily")}</h3>
        <p class="note">{solved ? t("daily-done") : t(`grade-${grade}`)}</p>
        {bestStreak > 0 && (
          <p class="streak note">
            <Icon name="flame" /> {t("streak-and-best", { days: streak, best: bestStreak })}
          </p>
        )}
      </div>
      <Button
        kind={solved ? "plain" : "primary"}
        label={t(solved ? "daily-again" : "daily-solve")}
        onPress={startDaily}
      />
    </section>
  );
}
