import type { ComponentChildren, JSX } from "preact";
import { Button } from "../../kit/controls";
import { playAgain } from "../../play/actions";
import { seen } from "../../play/director";
import type { Presenter, TableOf } from "../../play/presenter";
import { ResultCard } from "../../play/result-card";
import { type Mood, moodOf, RivalStrip } from "../../play/rival-strip";
import { openSheet } from "../../play/sheets";
import { levelName } from "../../shared/level-name";
import { Pepper } from "../../shared/pepper-portrait";
import { gameName } from "../../shared/variants";
import { labels, t } from "../../strings";
import { debrief, useDebrief } from "./use-debrief";

type Table = TableOf<"pepper">;

export const presenter: Presenter<Table> = {
  names: () => ({ s: t("you"), n: t("pepper") }),
  Header,
  Result,
  newGame: (table) => (table.mode === "rivals" ? openSheet("boardPicker") : playAgain()),
};

interface HeaderProps {
  table: Table;
  /** In place of the game's full name. */
  game?: string;
  children?: ComponentChildren;
}

export function Header({ table, game, children }: HeaderProps): JSX.Element {
  const mood = moodOf(table);
  useDebrief(table.sowings > 0);
  return (
    <RivalStrip
      portrait={<Pepper mood={mood} />}
      name={t("pepper")}
      caption={labels(levelName(table.detail), game ?? gameName(table.rules, table.layout))}
      says={remark(table, mood)}
    >
      {children}
    </RivalStrip>
  );
}

function remark({ ending, sowings, board, detail, layout }: Table, mood: Mood): string {
  // The stores change seldom, so she does not chatter, and a redraw never changes her words.
  const variant = (ending ? sowings : Math.floor((board.stores.s + board.stores.n) / 5)) % 3;
  if (mood === "pleased" && ending) return t("pepper-tied");
  if (mood !== "idle") return t(`pepper-${mood}`, { variant });
  if (seen.value[0]?.freeTurn && seen.value[0].side === "s")
    return t("pepper-admires", { variant });
  if (sowings >= 2) return t("pepper-idle", { variant });
  if (layout === "sungka") return t("pepper-greets-sungka");
  if (detail.level !== "master") return t("pepper-greets");
  return t(detail.perfect ? "pepper-greets-solved" : "pepper-greets-unsolved");
}

export function Result({ table }: { table: Table }): JSX.Element {
  const Debrief = debrief.value;
  const buttons = (
    <>
      <Button
        kind="primary"
        icon="again"
        action="again"
        label={t("play-again")}
        onPress={playAgain}
      />
      {table.mode === "rivals" && (
        <Button label={t("other-boards")} onPress={() => openSheet("boardPicker")} />
      )}
    </>
  );
  return (
    <ResultCard table={table} buttons={buttons}>
      {Debrief && <Debrief table={table} />}
    </ResultCard>
  );
}
