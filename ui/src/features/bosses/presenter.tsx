import type { JSX } from "preact";
import { Button } from "../../kit/controls";
import { open } from "../../kit/layers";
import { playAgain } from "../../play/actions";
import type { Presenter, TableOf } from "../../play/presenter";
import { ResultCard } from "../../play/result-card";
import { moodOf, RivalStrip } from "../../play/rival-strip";
import { openSheet } from "../../play/sheets";
import { t } from "../../strings";
import { BossBriefing, placeOf } from "./briefing";
import { BossPortrait } from "./portraits";
import { Conditions } from "./stars";

type Table = TableOf<"boss">;

export const presenter: Presenter<Table> = {
  names: ({ detail }) => ({ s: t("you"), n: t("name-of-boss", detail) }),
  Header,
  Result,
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

function Result({ table }: { table: Table }): JSX.Element {
  const { boss, stars } = table.detail;
  const { rung, after } = placeOf(boss);
  const next = stars > 0 && after?.boss;
  const buttons = (
    <>
      {next && (
        <Button
          kind="primary"
          label={t("boss-next")}
          onPress={() => open(<BossBriefing boss={next} />)}
        />
      )}
      <Button
        kind={next ? "plain" : "primary"}
        action="again"
        label={t("play-again")}
        onPress={playAgain}
      />
      {!next && <Button label={t("bosses")} onPress={() => openSheet("bossLadder")} />}
    </>
  );
  const title = stars > 0 && !after ? t("boss-champion") : undefined;
  return (
    <ResultCard table={table} title={title} buttons={buttons}>
      {stars > 0 && <Conditions feat={rung.feat} stars={stars} />}
      {table.alreadyCounted && <p class="note">{t("result-counted-boss")}</p>}
    </ResultCard>
  );
}
