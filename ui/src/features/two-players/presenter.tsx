import "./presenter.css";
import type { JSX } from "preact";
import type { Side } from "../../bindings";
import { Button } from "../../kit/controls";
import { playAgain } from "../../play/actions";
import { UndoButton } from "../../play/play-screen";
import type { Presenter, TableOf } from "../../play/presenter";
import { ResultCard } from "../../play/result-card";
import { openSheet } from "../../play/sheets";
import { t } from "../../strings";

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
  Result: ({ table }) => (
    <ResultCard
      table={table}
      buttons={
        <Button
          kind="primary"
          icon="again"
          action="again"
          label={t("rematch")}
          onPress={playAgain}
        />
      }
    >
      {table.alreadyCounted && <p class="note">{t("result-counted-series")}</p>}
    </ResultCard>
  ),
  scene: () => ({ faceToFace: liesFlat.matches }),
  newGame: () => openSheet("twoPlayers"),
};

function Seat({ table, side }: { table: Table; side: Side }): JSX.Element {
  const { names, wins } = table.detail;
  const moves = table.board.turn === side;
  const won = table.ending?.winner === side;
  const waits = !table.ending && wins[side] === 0;
  const standing = waits ? t("seat-waiting") : t("seat-wins", { count: wins[side] });
  return (
    <p class={`seat seat-${side}${moves || won ? " lit" : ""}`} data-seat={side}>
      <b dir="auto">{names[side]}</b>
      <span>{moves ? t("seat-turn") : standing}</span>
    </p>
  );
}
