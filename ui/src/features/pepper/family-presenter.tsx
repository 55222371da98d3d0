import type { JSX } from "preact";
import { phase } from "../../play/director";
import { UndoButton, UsualTools } from "../../play/play-screen";
import type { Presenter, TableOf } from "../../play/presenter";
import { ResultCard } from "../../play/result-card";
import { openSheet } from "../../play/sheets";
import { isFamily } from "../../shared/family";
import { MatchResult, NextGameButton } from "../../shared/match";
import { t } from "../../strings";
import { Header, Result, presenter as usual } from "./presenter";
import { Scoreboard } from "./scoreboard";

type Table = TableOf<"pepper">;

export const presenter: Presenter<Table> = {
  ...usual,
  Header: Strip,
  Tools: ({ table }) =>
    table.detail.match && phase.value === "over" ? (
      <>
        <UndoButton />
        <NextGameButton match={table.detail.match} isPlain />
      </>
    ) : (
      <UsualTools table={table} />
    ),
  Result: ({ table }) =>
    table.detail.match ? (
      <ResultCard table={table} buttons={<NextGameButton match={table.detail.match} />}>
        <MatchResult match={table.detail.match} names={usual.names(table)} you="s" />
        {table.alreadyCounted && <p class="note">{t("result-counted")}</p>}
      </ResultCard>
    ) : (
      <Result table={table} />
    ),
  newGame: ({ rules }) => isFamily(rules) && openSheet("startGame", { game: rules }),
};

function Strip({ table }: { table: Table }): JSX.Element {
  const { match } = table.detail;
  // A second line would take its height from the board, so the score stands for the game's name.
  const short = table.rules === "toguz" ? t("toguz-for-short") : undefined;
  return (
    <div class={match ? "in-match" : undefined}>
      <Header table={table} game={match ? "" : short}>
        {match && <Scoreboard match={match} names={usual.names(table)} />}
      </Header>
    </div>
  );
}
