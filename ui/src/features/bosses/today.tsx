import "./medallion.css";
import type { JSX } from "preact";
import { openSheet } from "../../play/sheets";
import { view } from "../../play/store";
import { TodayCard } from "../../shared/today-card";
import { t } from "../../strings";
import { BossPortrait } from "./portraits";
import { nextOf, starsOf } from "./standing";

export function Today(): JSX.Element {
  const { bosses } = view.value;
  const next = nextOf(bosses);
  const face = next ?? bosses.at(-1);
  return (
    <TodayCard
      art={
        <span class="medallion">
          {face && <BossPortrait boss={face.boss} mood={next ? "idle" : "lost"} />}
        </span>
      }
      kind={t("today-boss")}
      title={next ? t("name-of-boss", next) : t("today-champion")}
      note={t("boss-stars", starsOf(bosses))}
      onPress={() => (next ? openSheet("bossBriefing", next) : openSheet("bossLadder"))}
    />
  );
}
