import "./board-cards.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { BoardCard, Board as Layout } from "../bindings";
import { Sheet } from "../kit/layers";
import { ask } from "../platform/backend";
import { replaceGame } from "../play/actions";
import { shown } from "../play/director";
import { report } from "../play/store";
import { t } from "../strings";
import { BoardPicture } from "./board-picture";
import { LevelChoice } from "./choices";

/** The six Rivals boards as they start, once the backend has said. */
export function useBoards(): BoardCard[] {
  const [boards, setBoards] = useState<BoardCard[]>([]);
  useEffect(() => {
    ask({ type: "listBoards" }, "boards").then((reply) => setBoards(reply.boards), report);
  }, []);
  return boards;
}

export function BoardPicker(): JSX.Element {
  const play = (board: Layout) => replaceGame("rivals", { type: "playPepper", board });
  return (
    <Sheet title={t("mode-rivals")} wide>
      <p>{t("rivals-about")}</p>
      <LevelChoice />
      <BoardCards current={shown.value.layout} onPick={play} />
    </Sheet>
  );
}

interface BoardCardsProps {
  current: Layout | null;
  onPick(layout: Layout): unknown;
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
          <BoardPicture board={board} layout={layout} />
          <b>{t(`board-${layout}`)}</b>
          <span class="board-target">{t("board-target", { target: `${board.target}` })}</span>
          <span class="note">{t(`board-${layout}-about`)}</span>
        </button>
      ))}
    </div>
  );
}
