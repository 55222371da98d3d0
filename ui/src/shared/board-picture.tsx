import "./board-picture.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board as BoardName, BoardView } from "../bindings";
import { Board, type Scene } from "../board/board";
import { inWords } from "../play/board-words";
import { lookOf } from "../play/scene";
import { useGame } from "./use-game";

interface BoardPictureProps {
  board: BoardView;
  name: BoardName | null;
  /** In place of the player's own. */
  look?: Scene["look"];
}

/** A board that is only looked at. Its parent gives it a size. */
export function BoardPicture(props: BoardPictureProps): JSX.Element {
  const host = useRef<HTMLSpanElement>(null);
  const isReady = useGame(props.board.variant);
  useLayoutEffect(() => {
    if (!host.current || !isReady) return;
    const picture = new Board(host.current, { example: true, onSow: () => {} });
    picture.show(
      inWords({
        board: props.board,
        phase: "over",
        near: "s",
        human: [],
        names: { s: "", n: "" },
        look: props.look ?? lookOf(props.name, props.board),
        faceToFace: false,
        numbered: false,
        hint: null,
        played: [],
      }),
    );
    return () => picture.destroy();
  }, [JSON.stringify(props.board), props.name, props.look, isReady]);
  return <span class="board-picture" ref={host} aria-hidden="true" />;
}
