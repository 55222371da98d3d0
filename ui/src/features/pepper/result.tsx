import type { JSX } from "preact";
import type { PepperDetail, Tally } from "../../bindings";
import { Button } from "../../kit/controls";
import { Icon } from "../../kit/icon";
import { playAgain } from "../../play/actions";
import { Fanfare, isMilestone } from "../../play/moments";
import { leadsToLesson } from "../../play/outcome";
import type { TableOf } from "../../play/presenter";
import { ResultCard } from "../../play/result-card";
import { changeSettings, view } from "../../play/store";
import { AgainButton, LessonButton } from "../../shared/again-buttons";
import { Pepper } from "../../shared/pepper-portrait";
import { ratingText } from "../../shared/rating";
import { sentences, t } from "../../strings";

type Table = TableOf<"pepper">;

/** What a result has come to, and the next step. */
export function Result({ table }: { table: Table }): JSX.Element {
  const { detail, alreadyCounted } = table;
  const streak = alreadyCounted ? 0 : (detail.tally?.streak ?? 0);
  const buttons = (
    <>
      <LessonButton table={table} />
      <AgainButton isMain={!leadsToLesson(table)} />
      {!alreadyCounted && <Step detail={detail} />}
    </>
  );
  return (
    <>
      <ResultCard table={table} buttons={buttons}>
        {streak > 1 && (
          <p class="honour">
            <Icon name="flame" /> {t("result-streak", { streak })}
          </p>
        )}
        <p class="note">{alreadyCounted ? t("result-counted") : standingOf(detail)}</p>
      </ResultCard>
      {isMilestone(streak) && (
        <Fanfare title={t("result-streak", { streak })} art={<Pepper mood="surprised" />} />
      )}
    </>
  );
}

const matchedBy = ({ rating }: PepperDetail) =>
  view.value.settings.matchMe ? rating?.next : undefined;

function standingOf(detail: PepperDetail): string {
  const { tally, rating, rated, handicap } = detail;
  const strength = matchedBy(detail);
  return sentences(
    handicap !== 0 && t("result-handicap"),
    tally !== null && tallyText(tally),
    rated && rating !== null && t("result-rating", { rating: ratingText(rating) }),
    strength !== undefined && t("result-matched", { strength }),
  );
}

function tallyText({ strength, ...tally }: Tally): string {
  return strength ? t("result-tally-strength", { ...tally, strength }) : t("result-tally", tally);
}

function Step({ detail }: { detail: PepperDetail }): JSX.Element | null {
  const { advice } = detail;
  if (!advice || advice.kind === "lesson" || matchedBy(detail)) return null;
  const take = async () => {
    await changeSettings({ strength: advice.strength });
    playAgain();
  };
  return <Button label={t(`advice-${advice.kind}`)} onPress={take} />;
}
