import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardView, Board as Layout } from "../bindings";
import { Board } from "../board/board";
import { lookOf } from "../play/scene";

/** A board that is only looked at. Its parent gives it a size. */
export function BoardPicture(props: { board: BoardView; layout: Layout | null }): JSX.Element {
  const host = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (!host.current) return;
    const picture = new Board(host.current, { example: true, onSow: () => {} });
    picture.show({
      board: props.board,
      phase: "over",
      near: "s",
      human: [],
      names: { s: "", n: "" },
      look: lookOf(props.layout, props.board),
      faceToFace: false,
      hint: null,
      played: [],
    });
    return () => picture.destroy();
  }, [props.board, props.layout]);
  return <span class="board-picture" ref={host} aria-hidden="true" />;
}
