import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../kit/controls";
import { open } from "../../kit/layers";
import { Fanfare } from "../../play/moments";
import { leadsToLesson } from "../../play/outcome";
import { UsualTools } from "../../play/play-screen";
import type { Presenter, TableOf } from "../../play/presenter";
import { ResultCard } from "../../play/result-card";
import { moodOf, RivalStrip } from "../../play/rival-strip";
import { openSheet } from "../../play/sheets";
import { AgainButton, LessonButton } from "../../shared/again-buttons";
import { t } from "../../strings";
import { BossBriefing, placeOf } from "./briefing";
import { BossPortrait } from "./portraits";
import { Conditions, Stars } from "./stars";

type Table = TableOf<"boss">;

export const presenter: Presenter<Table> = {
  names: ({ detail }) => ({ s: t("you"), n: t("name-of-boss", detail) }),
  Header,
  Tools,
  Result,
  isAgainstComputer: true,
  newGame: () => openSheet("bossLadder"),
};

function Header({ table }: { table: Table }): JSX.Element {
  const { boss } = table.detail;
  const { rung, rank } = placeOf(boss);
  const mood = moodOf(table);
  const tied = table.ending && !table.ending.winner;
  return (
    <RivalStrip
      portrait={<BossPortrait boss={boss} mood={mood} />}
      name={t("name-of-boss", { boss })}
      caption={t("boss-caption", { rank, board: rung.layout })}
      says={
        tied
          ? t("boss-tied")
          : t(`boss-${boss}-says`, { mood: mood === "thinking" ? "idle" : mood })
      }
    />
  );
}

function Tools({ table }: { table: Table }): JSX.Element {
  return (
    <>
      <UsualTools table={table} />
      {table.ending && <Button label={t("bosses")} onPress={() => openSheet("bossLadder")} />}
    </>
  );
}

function Result({ table }: { table: Table }): JSX.Element {
  const { boss, stars } = table.detail;
  const { rung, after } = placeOf(boss);
  // The stars are credited only once the ending has been shown.
  const [before] = useState(rung.stars);
  const next = stars > 0 && after?.boss;
  const buttons = (
    <>
      <LessonButton table={table} />
      {next && (
        <Button
          kind="primary"
          label={t("boss-next")}
          onPress={() => open(<BossBriefing boss={next} />)}
        />
      )}
      <AgainButton isMain={!next && !leadsToLesson(table)} />
    </>
  );
  const title = stars === 0 ? undefined : after ? t("boss-beaten", { boss }) : t("boss-champion");
  return (
    <>
      <ResultCard table={table} title={title} cause={title && ""} buttons={buttons}>
        {title && <Conditions feat={rung.feat} stars={stars} />}
        {table.alreadyCounted && <p class="note">{t("result-counted-boss")}</p>}
      </ResultCard>
      {title && stars > before && (
        <Fanfare
          title={before > 0 ? t("boss-new-star", { count: stars - before }) : title}
          art={<BossPortrait boss={boss} mood="lost" />}
        >
          <Stars count={stars} />
        </Fanfare>
      )}
    </>
  );
}
