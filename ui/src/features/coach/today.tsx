import type { JSX } from "preact";
import type { GameProgress, Progress } from "../../bindings";
import { Icon } from "../../kit/icon";
import { open } from "../../kit/layers";
import { openSheet } from "../../play/sheets";
import { view } from "../../play/store";
import { Pepper } from "../../shared/pepper-portrait";
import { ratingText } from "../../shared/rating";
import { TodayCard } from "../../shared/today-card";
import { figure, labels, t } from "../../strings";
import { Sparkline } from "./chart";
import { countLearned, nextLessonOf } from "./course";
import { ProgressSheet } from "./progress";
import { practise } from "./request";
import { useProgress } from "./use-progress";

/** The trend is of so many games at most. */
const RECENT = 10;

export function Today(): JSX.Element {
  const progress = useProgress();
  return (
    <>
      <NextLesson course={progress?.course} />
      <Trend games={progress?.games} />
      {progress && progress.due > 0 && (
        <TodayCard
          art={<Icon name="again" />}
          kind={t("coach")}
          title={t("mistakes-practise")}
          note={t("mistakes-due", { count: progress.due })}
          onPress={() => practise({ kind: "mistakes", habit: null })}
        />
      )}
    </>
  );
}

function NextLesson({ course }: Partial<Pick<Progress, "course">>): JSX.Element {
  const next = nextLessonOf(course);
  const learned = countLearned(course);
  return (
    <TodayCard
      art={<Pepper mood="idle" />}
      kind={t("course-next")}
      title={course && (next ? t(`course-${next}-title`) : t("today-course-done"))}
      note={course && t("today-course", { learned, count: course.length })}
      onPress={() => (next ? practise({ kind: "lesson", lesson: next }) : openSheet("coach"))}
    />
  );
}

/** Of the game on the board if that has a rating, and else of the one played most. */
function Trend({ games }: { games?: GameProgress[] }): JSX.Element {
  const { ratings, table } = view.value;
  const [mostPlayed] = [...ratings].sort((one, other) => other.games - one.games);
  const rating = ratings.find(({ variant }) => variant === table.rules) ?? mostPlayed;
  const own = games?.filter(({ variant }) => variant === rating?.variant) ?? [];
  const values = own[0]?.ratings.slice(-RECENT - 1) ?? [];
  const gain = ((values.at(-1) ?? 0) - (values[0] ?? 0)) / 10;
  const change = figure(gain, { signDisplay: "exceptZero", maximumFractionDigits: 1 });
  const hasTrend = values.length > 1;
  const ownFirst = [...new Set([...own, ...(games ?? [])])];
  return (
    <TodayCard
      art={hasTrend ? <Sparkline values={values} /> : <Icon name="chart" />}
      kind={t("today-rating")}
      title={
        rating ? labels(ratingText(rating), t("name-of-variant", rating)) : t("today-no-rating")
      }
      note={hasTrend && t("today-trend", { change, count: values.length - 1 })}
      onPress={() => open(<ProgressSheet games={ownFirst} />)}
    />
  );
}
