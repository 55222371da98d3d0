import "./medallion.css";
import "./briefing.css";
import type { JSX } from "preact";
import type { Boss, Rung } from "../../bindings";
import { Button } from "../../kit/controls";
import { Section } from "../../kit/fields";
import { Sheet } from "../../kit/layers";
import { goToBoard, isInProgress, replaceGame } from "../../play/actions";
import { view } from "../../play/store";
import { useBoards } from "../../shared/board-cards";
import { BoardPicture } from "../../shared/board-picture";
import { t } from "../../strings";
import { BossPortrait } from "./portraits";
import { Conditions } from "./stars";

/** A boss's place on the ladder, from 1, and the bosses on either side. */
export function placeOf(boss: Boss): { rung: Rung; rank: number; before?: Rung; after?: Rung } {
  const { bosses } = view.value;
  const index = bosses.findIndex((rung) => rung.boss === boss);
  const [before, rung, after] = [bosses[index - 1], bosses[index] as Rung, bosses[index + 1]];
  return { rung, rank: index + 1, before, after };
}

/** Who a boss is and what the stars ask for. Every game against a new boss starts here. */
export function BossBriefing({ boss }: { boss: Boss }): JSX.Element {
  const { rung, rank, before } = placeOf(boss);
  const card = useBoards().find(({ layout }) => layout === rung.layout);
  const resumes = view.value.bossInPlay === boss && isInProgress("boss");
  const play = () => replaceGame("boss", { type: "playBoss", boss });
  const resume = () => goToBoard({ type: "openMode", mode: "boss" });
  const terms = card && t("boss-board", { board: card.layout, target: card.board.target ?? 0 });
  const footer = (
    <>
      <p class="note">{rung.locked && before ? t("boss-barred", { boss: before.boss }) : terms}</p>
      {resumes && <Button label={t("new-game")} onPress={play} />}
      <Button
        kind="primary"
        icon={rung.locked ? "lock" : undefined}
        label={t(resumes ? "boss-continue" : "boss-play")}
        disabled={rung.locked}
        onPress={resumes ? resume : play}
      />
    </>
  );
  return (
    <Sheet title={t(`boss-${boss}-title`)} footer={footer}>
      <div class="briefing">
        <div class="briefing-face">
          <span class="medallion">
            <BossPortrait boss={boss} />
          </span>
          <div>
            <p class="note">{t("boss-rank", { rank, of: view.value.bosses.length })}</p>
            <p class="briefing-says">{t(`boss-${boss}-says`, { mood: "idle" })}</p>
          </div>
        </div>
        <p>
          <b class="briefing-style">{t(`style-${rung.style}`)}</b> {t(`style-${rung.style}-about`)}
        </p>
        <Section title={t("boss-conditions")}>
          <Conditions feat={rung.feat} stars={rung.stars} />
        </Section>
        <div class="briefing-board">
          {card && <BoardPicture board={card.board} name={card.layout} />}
        </div>
      </div>
    </Sheet>
  );
}
