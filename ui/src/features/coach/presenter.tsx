import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../kit/controls";
import { playSound } from "../../platform/sound";
import type { Presenter, TableOf } from "../../play/presenter";
import { type Mood, RivalStrip } from "../../play/rival-strip";
import { openSheet } from "../../play/sheets";
import { retry, whyWrong } from "../../shared/exercise";
import { Pepper } from "../../shared/pepper-portrait";
import { standingOf } from "../../shared/review-words";
import { gameName } from "../../shared/variants";
import { sentences, t } from "../../strings";
import { nextLessonOf } from "./course";
import { practise } from "./request";
import { useProgress } from "./use-progress";

type Table = TableOf<"practice">;

const MOODS: Record<string, Mood> = { refuting: "thinking", wrong: "pleased", solved: "surprised" };

const choose = () => openSheet("coach");

export const presenter: Presenter<Table> = {
  names: () => ({ s: t("you"), n: t("pepper") }),
  Header,
  Tools,
  Result,
  status,
  isOver,
  stage: (table) => (isOver(table) ? "exercise over" : "exercise"),
  scene: ({ detail }) => ({
    numbered: true,
    named: detail.source.kind === "mistake" ? [`s${detail.source.played}`] : [],
    hint: detail.answer === null ? null : `s${detail.answer}`,
  }),
  newGame: choose,
};

function isOver({ detail: { status } }: Table): boolean {
  return status.kind === "solved" || status.kind === "wrong";
}

function Header({ table }: { table: Table }): JSX.Element {
  const { source, status, left } = table.detail;
  const isLesson = source.kind === "course";
  return (
    <RivalStrip
      portrait={<Pepper mood={MOODS[status.kind] ?? "idle"} />}
      name={isLesson ? t(`course-${source.lesson}-title`) : t("mistake-title")}
      caption=""
      says={sentences(
        t("practice-game", { game: gameName(table.rules, null) }),
        isLesson
          ? t("course-position", { number: source.position + 1, count: source.position + 1 + left })
          : t("mistakes-left", { count: left }),
      )}
    />
  );
}

function status({ detail: { source, status, found, answer } }: Table): string {
  if (status.kind === "solved") return t("practice-right");
  if (status.kind === "refuting") return t("practice-checking");
  if (status.kind !== "solving") return " ";
  if (answer !== null) return t("practice-answer", { pit: answer });
  if (source.kind === "mistake") return t("mistake-task", { pit: source.played });
  return found > 0 ? t("course-go-on") : t(`course-${source.lesson}`);
}

function Tools({ table }: { table: Table }): JSX.Element {
  const { source, status, left } = table.detail;
  const isSolved = status.kind === "solved";
  const isDone = isSolved && left === 0;
  const next = () => practise({ kind: "next" });
  return (
    <>
      <Button
        kind={isDone && source.kind !== "course" ? "primary" : "plain"}
        icon="star"
        label={t("coach")}
        onPress={choose}
      />
      {isDone && source.kind === "course" && <NextLesson />}
      {table.canUndo && (
        <Button kind="primary" icon="again" label={t("try-again")} keys="U" onPress={retry} />
      )}
      {!table.canUndo && left > 0 && (
        <Button
          kind={isSolved ? "primary" : "plain"}
          icon="forward"
          label={t(isSolved || source.kind === "course" ? "practice-next" : "practice-skip")}
          disabled={!isSolved && source.kind === "course"}
          onPress={next}
        />
      )}
    </>
  );
}

/** Nothing, once the whole course is learned. */
function NextLesson(): JSX.Element | null {
  const lesson = nextLessonOf(useProgress()?.course);
  if (!lesson) return null;
  const go = () => practise({ kind: "lesson", lesson });
  return <Button kind="primary" label={t("course-next")} onPress={go} />;
}

function Result({ table }: { table: Table }): JSX.Element | null {
  const { source, status, left, cleared } = table.detail;
  const isSolved = status.kind === "solved";
  useEffect(() => {
    if (isSolved && !table.ending) playSound("win");
  }, [isSolved, table.ending]);
  if (isSolved) {
    const isLesson = source.kind === "course";
    return (
      <section class="result puzzle-result won">
        <h2>{t(isLesson && left === 0 ? "course-learned" : "practice-right")}</h2>
        <p>
          {isLesson
            ? t(`course-${source.lesson}-point`)
            : t(cleared ? "sound-after-all" : "mistake-mended", { pit: source.played })}
        </p>
      </section>
    );
  }
  if (status.kind !== "wrong") return null;
  const cause = whyWrong(status.answer, table);
  return (
    <section class="result puzzle-result" role="status">
      <h2>{t("practice-wrong")}</h2>
      <p>
        {sentences(
          cause,
          !cause &&
            (source.kind === "course" ? t(`course-${source.lesson}`) : t("practice-better")),
          !cause &&
            source.kind === "mistake" &&
            status.answer &&
            t("practice-leads-to", standingOf(status.answer.standing)),
        )}
      </p>
    </section>
  );
}
