import type { BoardView, Board as Layout, TableView } from "../bindings";
import type { Scene } from "../board/board";
import { ownerOf } from "../board/place";
import { presenterOf } from "./presenter";

/** How a board is dressed. */
export function lookOf(layout: Layout | null, board: BoardView): Scene["look"] {
  return { setting: layout ?? "classic", counters: board.target === null ? "seeds" : "pearls" };
}

export function sceneOf(table: TableView, phase: Scene["phase"]): Scene {
  const presenter = presenterOf(table);
  const { board, hint, people, lastRun } = table;
  return {
    board,
    phase,
    near: table.near,
    human: people,
    names: presenter.names(table),
    look: lookOf(table.layout, board),
    faceToFace: false,
    hint: hint.kind === "found" && board.turn ? `${board.turn}${hint.pit}` : null,
    played: lastRun.filter((place) => people.length > 1 || !people.includes(ownerOf(place))),
    ...presenter.scene?.(table),
  };
}
