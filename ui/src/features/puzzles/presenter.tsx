import "./streak.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../kit/controls";
import { Icon } from "../../kit/icon";
import { playSound } from "../../platform/sound";
import { phase } from "../../play/director";
import { Confetti, Fanfare, isMilestone } from "../../play/moments";
import type { Presenter, TableOf } from "../../play/presenter";
import { type Mood, RivalStrip } from "../../play/rival-strip";
import { openSheet } from "../../play/sheets";
import { retry, whyWrong } from "../../shared/exercise";
import { LineChips } from "../../shared/line-chips";
import { Pepper } from "../../shared/pepper-portrait";
import { standingOf } from "../../shared/review-words";
import { labels, sentences, t } from "../../strings";
import { start } from "./shelf";

type Table = TableOf<"puzzle">;

const MOODS: Record<string, Mood> = { solving: "idle", wrong: "pleased", solved: "surprised" };

const next = () => start({ kind: "next" });
const choose = () => openSheet("puzzles");

export const presenter: Presenter<Table> = {
  names: () => ({ s: t("you"), n: t("pepper") }),
  Header,
  Tools,
  Result,
  status,
  isOver,
  stage: (table) => (isOver(table) ? "exercise over" : "exercise"),
  scene: () => ({ numbered: true }),
  newGame: choose,
};

function isOver({ detail: { status } }: Table): boolean {
  return status.kind === "solved" || (status.kind === "wrong" && status.answer !== null);
}

function Header({ table }: { table: Table }): JSX.Element {
  const { number, grade, streak, stale, status } = table.detail;
  const variant = table.rules;
  // The whole name would take a second line from the board.
  const game = variant === "toguz" ? t("puzzle-game", { variant }) : t(`rules-${variant}`);
  return (
    <RivalStrip
      portrait={<Pepper mood={MOODS[status.kind] ?? "idle"} />}
      name={streak === null || stale ? t("puzzle-number", { number }) : t("puzzle-daily")}
      caption={labels(t(`grade-${grade}`), game)}
      says={t(`puzzle-says-${status.kind}`)}
    />
  );
}

function status({ detail }: Table): string | undefined {
  const { status, goal, found, toFind } = detail;
  if (status.kind === "solving") return t("puzzle-task", { goal, found, left: toFind - found });
  if (status.kind === "solved") return t(status.counted ? "puzzle-solved" : "puzzle-shown");
  return " ";
}

function Tools({ table }: { table: Table }): JSX.Element {
  const { kind } = table.detail.status;
  const show = () => start({ kind: "show" });
  return (
    <>
      <Button kind="round" icon="puzzle" label={t("puzzles-all")} onPress={choose} />
      {kind === "wrong" ? (
        <Button kind="primary" icon="again" label={t("try-again")} keys="U" onPress={retry} />
      ) : (
        <Button
          icon="hint"
          label={t("show-me")}
          disabled={phase.value !== "ready"}
          onPress={show}
        />
      )}
      <Button
        kind={kind === "solved" ? "primary" : "plain"}
        icon="forward"
        label={t(kind === "solved" ? "puzzle-next" : "puzzle-skip")}
        onPress={next}
      />
    </>
  );
}

function Result({ table }: { table: Table }): JSX.Element | null {
  const { status, goal, theme, streak, stale, rating } = table.detail;
  const counted = status.kind === "solved" && status.counted;
  const days = counted && !stale ? (streak ?? 0) : 0;
  useEffect(() => {
    if (counted && !table.ending) playSound("win");
  }, [counted, table.ending]);
  if (status.kind === "solved") {
    return (
      <>
        <section class={counted ? "result puzzle-result won" : "result puzzle-result"}>
          <h2>{t(counted ? "puzzle-solved" : "puzzle-shown")}</h2>
          <p>
            {sentences(
              t(`theme-${theme}-point`, { variant: table.rules }),
              t(table.ending ? "puzzle-ended" : "puzzle-holds", { goal }),
              rating !== null && t("puzzle-rating-now", { rating }),
            )}
          </p>
          {counted && stale && <p class="note">{t("daily-stale")}</p>}
          {days > 0 && (
            <p class="streak lit">
              <Icon name="flame" /> {t("streak", { days })}
            </p>
          )}
        </section>
        {counted && <Confetti />}
        {isMilestone(days) && <Fanfare title={t("streak", { days })} art={<Icon name="flame" />} />}
      </>
    );
  }
  if (status.kind !== "wrong" || !status.answer) return null;
  const { standing, line } = status.answer;
  const why = whyWrong(status.answer, table);
  return (
    <section class="result puzzle-result" role="status">
      <h2>{t("puzzle-wrong")}</h2>
      <p>{sentences(why, t("puzzle-refuted", standingOf(standing)))}</p>
      <LineChips line={line} near="s" />
    </section>
  );
}
