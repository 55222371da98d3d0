import type { JSX } from "preact";
import type { Tally } from "../../bindings";
import { Button } from "../../kit/controls";
import { playAgain } from "../../play/actions";
import type { TableOf } from "../../play/presenter";
import { changeSettings, view } from "../../play/store";
import { ratingText } from "../../shared/rating";
import { sentences, t } from "../../strings";

/** What a result has come to, and the next step. */
export function Debrief({ table }: { table: TableOf<"pepper"> }): JSX.Element {
  if (table.alreadyCounted) return <p class="note">{t("result-counted")}</p>;
  const { tally, rating, rated, advice, handicap } = table.detail;
  const matched = view.value.settings.matchMe ? rating?.next : undefined;
  const step = matched || advice?.kind === "lesson" ? null : advice;
  const take = async (strength: number) => {
    await changeSettings({ strength });
    playAgain();
  };
  return (
    <>
      <p class="note">
        {sentences(
          handicap !== 0 && t("result-handicap"),
          tally !== null && tallyText(tally),
          tally !== null && tally.streak > 1 && t("result-streak", tally),
          rated && rating !== null && t("result-rating", { rating: ratingText(rating) }),
          matched !== undefined && t("result-matched", { strength: matched }),
          advice?.kind === "lesson" && t("advice-lesson"),
        )}
      </p>
      {step && (
        <Button label={t(`advice-${step.kind}`, step)} onPress={() => take(step.strength)} />
      )}
    </>
  );
}

function tallyText({ strength, ...tally }: Tally): string {
  return strength ? t("result-tally-strength", { ...tally, strength }) : t("result-tally", tally);
}
