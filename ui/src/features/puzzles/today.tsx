import "./streak.css";
import type { JSX } from "preact";
import { Icon } from "../../kit/icon";
import { TodayCard } from "../../shared/today-card";
import { t } from "../../strings";
import { startDaily, useShelf } from "./shelf";

export function Today(): JSX.Element {
  const daily = useShelf()?.daily;
  const days = daily?.streak ?? 0;
  return (
    <TodayCard
      art={
        <span class={days > 0 ? "streak lit" : "streak"}>
          <Icon name={days > 0 ? "flame" : "puzzle"} />
        </span>
      }
      kind={t("today-puzzle")}
      title={daily && (daily.solved ? t("today-solved") : t(`grade-${daily.grade}`))}
      note={daily && (days > 0 ? t("streak", { days }) : t("today-no-streak"))}
      onPress={startDaily}
    />
  );
}
