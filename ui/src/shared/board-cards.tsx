import "./board-cards.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Board, BoardCard } from "../bindings";
import { ask } from "../platform/backend";
import { report } from "../play/store";
import { t } from "../strings";
import { BoardPicture } from "./board-picture";

/** The six Rivals boards as they start, once the backend has said. */
export function useBoards(): BoardCard[] {
  const [boards, setBoards] = useState<BoardCard[]>([]);
  useEffect(() => {
    ask({ type: "listBoards" }, "boards").then((reply) => setBoards(reply.boards), report);
  }, []);
  return boards;
}

interface BoardCardsProps {
  current: Board | null;
  onPick(board: Board): unknown;
}

export function BoardCards({ current, onPick }: BoardCardsProps): JSX.Element {
  return (
    <div class="board-cards">
      {useBoards().map(({ layout, board }) => (
        <button
          type="button"
          key={layout}
          class="card board-card"
          aria-current={layout === current}
          onClick={() => onPick(layout)}
        >
          <BoardPicture board={board} name={layout} />
          <b>{t("name-of-board", { board: layout })}</b>
          <span class="board-target">{t("board-target", { target: board.target ?? 0 })}</span>
          <span class="note">{t(`board-${layout}-about`)}</span>
        </button>
      ))}
    </div>
  );
}
