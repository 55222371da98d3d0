import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Commonest, CourseLesson, GameProgress, Habit } from "../../bindings";
import { Button } from "../../kit/controls";
import { Section } from "../../kit/fields";
import { Sheet } from "../../kit/layers";
import { openSheet } from "../../play/sheets";
import { PictureChoice } from "../../shared/picture-choice";
import { figure, t } from "../../strings";
import { Chart } from "./chart";
import { practise } from "./request";

/** The lesson of the course for each kind of mistake in Classic and Rivals. */
const LESSONS: Partial<Record<Habit["cause"], CourseLesson>> = {
  leavesSeeds: "dodge",
  allowsCapture: "dodge",
  losesSeeds: "dodge",
  ignoresThreat: "block",
  greedyCapture: "bait",
  allowsFreeTurns: "spoil",
  givesFreeTurns: "spoil",
  allowsTarget: "stopTarget",
  missesWin: "finish",
  missesCapture: "capture",
  capturesFewer: "plan",
  missesFreeTurns: "again",
  earnsFewerTurns: "again",
  wrongOrder: "nearestFirst",
  spoilsFreeTurn: "nearestFirst",
  feedsRival: "starve",
  feedsLater: "starve",
  breaksHoard: "hoard",
  letsRivalHoard: "squeeze",
  runsDry: "stayAlive",
  emptiesRow: "stayAlive",
};

const rating = (tenths: number) => figure(tenths / 10, { maximumFractionDigits: 1 });
const percent = (value: number) => figure(value / 100, { style: "percent" });

export function ProgressSheet({ games }: { games: GameProgress[] }): JSX.Element {
  const [variant, setVariant] = useState(games[0]?.variant ?? "kalah");
  const {
    ratings = [],
    accuracies = [],
    commonest,
  } = games.find((game) => game.variant === variant) ?? {};
  const mean = accuracies.reduce((sum, value) => sum + value, 0) / accuracies.length;
  return (
    <Sheet title={t("progress")}>
      {games.length > 1 && (
        <PictureChoice
          label={t("statistics-game")}
          value={variant}
          options={games.map((game) => game.variant)}
          name={(option) => t("name-of-variant", { variant: option })}
          onChange={setVariant}
        />
      )}
      {ratings.length > 0 ? (
        <Chart
          title={t("progress-rating", { variant })}
          values={ratings}
          step={20}
          name={rating}
          summary={t("progress-rating-about", {
            count: ratings.length,
            first: rating(ratings[0] ?? 0),
          })}
        />
      ) : (
        <p class="note">{t("progress-no-rating")}</p>
      )}
      {accuracies.length > 0 ? (
        <Chart
          title={t("progress-accuracy")}
          values={accuracies}
          step={20}
          name={percent}
          summary={t("progress-accuracy-about", { count: accuracies.length, mean: percent(mean) })}
        />
      ) : (
        <p class="note">{t("progress-no-review")}</p>
      )}
      {commonest && (
        <CommonestMistake commonest={commonest} hasCourse={["kalah", "rivals"].includes(variant)} />
      )}
    </Sheet>
  );
}

function CommonestMistake({
  commonest,
  hasCourse,
}: {
  commonest: Commonest;
  hasCourse: boolean;
}): JSX.Element {
  const { habit, kept } = commonest;
  const { cause } = habit;
  const lesson = hasCourse && LESSONS[cause];
  return (
    <Section title={t("progress-commonest")}>
      <p>
        <b>{t("name-of-habit", { cause })}</b>
        <span class="note">{t("progress-times", commonest)}</span>
      </p>
      <div class="buttons">
        {kept > 0 && (
          <Button
            kind="primary"
            label={t("progress-practise")}
            onPress={() => practise({ kind: "mistakes", habit })}
          />
        )}
        {lesson && (
          <Button
            label={t("progress-lesson")}
            onPress={() => practise({ kind: "lesson", lesson })}
          />
        )}
        {kept === 0 && !lesson && (
          <Button
            icon="book"
            label={t("lesson-guide")}
            onPress={() => openSheet("guideOnCause", { cause, rules: habit.variant })}
          />
        )}
      </div>
    </Section>
  );
}
