import "./presenter.css";
import type { JSX } from "preact";
import type { Side } from "../../bindings";
import { Button } from "../../kit/controls";
import { playAgain } from "../../play/actions";
import { UndoButton } from "../../play/play-screen";
import type { Presenter, TableOf } from "../../play/presenter";
import { ResultCard } from "../../play/result-card";
import { openSheet } from "../../play/sheets";
import { MatchResult, NextGameButton, pointsOf } from "../../shared/match";
import { labels, t } from "../../strings";

type Table = TableOf<"twoPlayers">;

/** A phone or tablet lies between the players; at a desktop they sit side by side. */
const liesFlat = matchMedia("(pointer: coarse)");

export const presenter: Presenter<Table> = {
  names: (table) => table.detail.names,
  Header: ({ table }) => <Seat table={table} side="n" />,
  Tools: ({ table }) => (
    <>
      <Seat table={table} side="s" />
      <UndoButton />
    </>
  ),
  Result,
  scene: () => ({ faceToFace: liesFlat.matches }),
  newGame: () => openSheet("twoPlayers"),
};

function Result({ table }: { table: Table }): JSX.Element {
  const { match, names } = table.detail;
  const again = match ? (
    <NextGameButton match={match} />
  ) : (
    <Button kind="primary" icon="again" action="again" label={t("rematch")} onPress={playAgain} />
  );
  return (
    <ResultCard table={table} buttons={again}>
      {match && <MatchResult match={match} names={names} you={null} />}
      {table.alreadyCounted && <p class="note">{t("result-counted-series")}</p>}
    </ResultCard>
  );
}

function Seat({ table, side }: { table: Table; side: Side }): JSX.Element {
  const { names, wins, match } = table.detail;
  const moves = table.board.turn === side;
  const won = table.ending?.winner === side;
  const waits = !table.ending && wins[side] === 0;
  const standing = waits ? t("seat-waiting") : t("seat-wins", { count: wins[side] });
  const points =
    match && t("match-seat", { points: pointsOf(match, side), halfPoints: match.halfPoints[side] });
  const said = points ? labels(moves && t("seat-turn"), points) : moves ? t("seat-turn") : standing;
  return (
    <p class={`seat seat-${side}${moves || won ? " lit" : ""}`} data-seat={side}>
      <b dir="auto">{names[side]}</b>
      <span>{said}</span>
    </p>
  );
}
