import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../kit/controls";
import { playAgain } from "../../play/actions";
import { seen } from "../../play/director";
import { UsualTools } from "../../play/play-screen";
import type { Presenter, TableOf } from "../../play/presenter";
import { type Mood, moodOf, RivalStrip } from "../../play/rival-strip";
import { openSheet } from "../../play/sheets";
import { view } from "../../play/store";
import { levelName } from "../../shared/level-name";
import { Pepper } from "../../shared/pepper-portrait";
import { gameName } from "../../shared/variants";
import { labels, t } from "../../strings";
import { LaterResult, loadResult } from "./later-result";

type Table = TableOf<"pepper">;

export const presenter: Presenter<Table> = {
  names: () => ({ s: t("you"), n: t("pepper") }),
  Header,
  Tools,
  Result: LaterResult,
  status: ({ mode, sowings, awaitsPerson, hint }) => {
    const isFirstSight =
      mode === "classic" && sowings === 0 && awaitsPerson && hint.kind === "none";
    return isFirstSight && view.value.isNewcomer ? t("first-goal") : undefined;
  },
  newGame: (table) => (table.mode === "rivals" ? chooseBoard() : playAgain()),
  isAgainstComputer: true,
};

const chooseBoard = () => openSheet("boardPicker");

function Tools({ table }: { table: Table }): JSX.Element {
  return (
    <>
      <UsualTools table={table} />
      {table.mode === "rivals" && table.ending && (
        <Button label={t("other-boards")} onPress={chooseBoard} />
      )}
    </>
  );
}

interface HeaderProps {
  table: Table;
  /** In place of the game's full name. */
  game?: string;
  children?: ComponentChildren;
}

export function Header({ table, game, children }: HeaderProps): JSX.Element {
  const mood = moodOf(table);
  const isUnderWay = table.sowings > 6;
  useEffect(() => void (isUnderWay && loadResult()), [isUnderWay]);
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
