import "./streak.css";
import "./sheet.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Grade, PuzzleRequest, PuzzleShelf, PuzzleTheme } from "../../bindings";
import { Button, Choice } from "../../kit/controls";
import { Icon } from "../../kit/icon";
import { Sheet } from "../../kit/layers";
import { ask } from "../../platform/backend";
import { goToBoard } from "../../play/actions";
import { report } from "../../play/store";
import { BoardPicture } from "../../shared/board-picture";
import { t } from "../../strings";

const GRADES: Grade[] = ["starter", "easy", "medium", "tricky", "hard"];
const THEMES = ["all", "chain", "capture", "defence", "lap", "race"] as const;

const minutesEast = () => -new Date().getTimezoneOffset();
const start = (request: PuzzleRequest) => goToBoard({ type: "puzzle", request });

export function PuzzlesSheet(): JSX.Element {
  const [shelf, setShelf] = useState<PuzzleShelf>();
  const [theme, setTheme] = useState<PuzzleTheme | "all">("all");
  useEffect(() => {
    const request = { kind: "list", minutesEast: minutesEast() } as const;
    ask({ type: "puzzle", request }, "puzzles").then((reply) => setShelf(reply.shelf), report);
  }, []);

  const gradeCard = (grade: Grade) => {
    const groups = (shelf?.groups ?? []).filter(
      (group) => group.grade === grade && (theme === "all" || group.theme === theme),
    );
    const sum = (of: "solved" | "all") => groups.reduce((total, group) => total + group[of], 0);
    const [solved, all] = [sum("solved"), sum("all")];
    const selection = { grade, theme: theme === "all" ? null : theme };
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
    <Sheet title={t("mode-puzzle")}>
      {shelf && <Daily daily={shelf.daily} />}
      <div class="themes">
        <Choice
          label={t("puzzle-theme")}
          value={theme}
          options={THEMES}
          name={(option) => t(`theme-${option}`)}
          onChange={setTheme}
        />
      </div>
      <div class="grades">{GRADES.map(gradeCard)}</div>
    </Sheet>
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
        onPress={() => start({ kind: "daily", minutesEast: minutesEast() })}
      />
    </section>
  );
}
