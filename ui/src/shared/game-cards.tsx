import "./game-cards.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Board, BoardView, GameCard } from "../bindings";
import { ask } from "../platform/backend";
import { report } from "../play/store";
import { BoardPicture } from "./board-picture";

/** Every game of the app as it stands against Pepper, once the backend has said. */
export function useGameCards(): GameCard[] {
  const [cards, setCards] = useState<GameCard[]>([]);
  useEffect(() => {
    ask({ type: "gameCards" }, "gameCards").then((reply) => setCards(reply.cards), report);
  }, []);
  return cards;
}

/** A game's board in miniature. Without a card it keeps the room for one. */
export function Thumbnail({ card }: { card?: GameCard }): JSX.Element {
  const name = card?.choice.game === "rivals" ? card.choice.board : null;
  return <SmallBoard board={card?.board ?? card?.start} name={name} />;
}

/** A board too small for its numbers, which is known by its wood and its seeds. */
export function SmallBoard({
  board,
  name,
}: {
  board?: BoardView;
  name: Board | null;
}): JSX.Element {
  return <span class="thumbnail">{board && <BoardPicture board={board} name={name} />}</span>;
}
