import type { JSX } from "preact";
import type { MatchScore } from "../../bindings";
import { Icon } from "../../kit/icon";
import { Fanfare } from "../../play/moments";
import { leadsToLesson } from "../../play/outcome";
import type { Presenter, TableOf } from "../../play/presenter";
import { ResultCard } from "../../play/result-card";
import { openSheet } from "../../play/sheets";
import { LessonButton } from "../../shared/again-buttons";
import { isFamily } from "../../shared/family";
import { MatchResult, matchStanding, NextGameButton } from "../../shared/match";
import { t } from "../../strings";
import { Header, presenter as usual } from "./presenter";
import { Result } from "./result";
import { Scoreboard } from "./scoreboard";

type Table = TableOf<"pepper">;

export const presenter: Presenter<Table> = {
  ...usual,
  Header: Strip,
  Result: ({ table }) =>
    table.detail.match ? (
      <MatchCard table={table} match={table.detail.match} />
    ) : (
      <Result table={table} />
    ),
  newGame: ({ rules }) => isFamily(rules) && openSheet("startGame", { game: rules }),
};

function MatchCard({ table, match }: { table: Table; match: MatchScore }): JSX.Element {
  const names = usual.names(table);
  const isLesson = leadsToLesson(table);
  const buttons = (
    <>
      <LessonButton table={table} />
      <NextGameButton match={match} isPlain={isLesson} />
    </>
  );
  return (
    <>
      <ResultCard table={table} buttons={buttons}>
        <MatchResult match={match} names={names} you="s" />
        {table.alreadyCounted && <p class="note">{t("result-counted")}</p>}
      </ResultCard>
      {match.over && match.winner === "s" && !table.alreadyCounted && (
        <Fanfare title={matchStanding(match, names, "s")} art={<Icon name="cup" />} />
      )}
    </>
  );
}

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
