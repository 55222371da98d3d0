import "./game-cards.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameCard } from "../bindings";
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
  return <span class="thumbnail">{card && <BoardPicture board={card.board} name={name} />}</span>;
}
