import "./sheet.css";
import type { JSX } from "preact";
import type { Progress } from "../../bindings";
import { Section } from "../../kit/fields";
import { Icon } from "../../kit/icon";
import { open, Sheet } from "../../kit/layers";
import { Way } from "../../shared/way";
import { figure, t } from "../../strings";
import { countLearned, nextLessonOf } from "./course";
import { ProgressSheet } from "./progress";
import { practise } from "./request";
import { useProgress } from "./use-progress";

export function CoachSheet(): JSX.Element {
  const progress = useProgress();
  return <Sheet title={t("coach")}>{progress && <Contents progress={progress} />}</Sheet>;
}

function Contents({ progress }: { progress: Progress }): JSX.Element {
  const { course, due, wait } = progress;
  const next = nextLessonOf(course);
  const learned = countLearned(course);
  return (
    <>
      <div class="spread">
        {next && (
          <Way
            icon="book"
            title={t(learned > 0 ? "course-continue" : "course-begin")}
            note={t(`course-${next}-title`)}
            onPress={() => practise({ kind: "lesson", lesson: next })}
          />
        )}
        {due > 0 && (
          <Way
            icon="again"
            title={t("mistakes-practise")}
            note={t("mistakes-due", { count: due })}
            onPress={() => practise({ kind: "mistakes", habit: null })}
          />
        )}
        <Way
          icon="chart"
          title={t("progress")}
          note={t("progress-about")}
          onPress={() => open(<ProgressSheet games={progress.games} />)}
        />
      </div>
      {due === 0 && <p class="note">{wait === null ? t("mistakes-none") : waitText(wait)}</p>}
      <Section title={t("course", { learned, count: course.length })}>
        <ol class="spread course">
          {course.map(({ lesson, learned }, index) => (
            <li key={lesson}>
              <button
                type="button"
                class="card"
                onClick={() => practise({ kind: "lesson", lesson })}
              >
                <small>{figure(index + 1)}</small>
                <span>{t(`course-${lesson}-title`)}</span>
                {learned && <span class="unseen">{t("course-done")}</span>}
                {learned && <Icon name="check" />}
              </button>
            </li>
          ))}
        </ol>
      </Section>
    </>
  );
}

function waitText(minutes: number): string {
  const hours = Math.ceil(minutes / 60);
  if (minutes < 60) return t("mistakes-wait-minutes", { count: minutes });
  if (hours < 48) return t("mistakes-wait-hours", { count: hours });
  return t("mistakes-wait-days", { count: Math.round(hours / 24) });
}
