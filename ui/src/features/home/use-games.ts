import { useEffect, useState } from "preact/hooks";
import type { GameCard, Miniature } from "../../bindings";
import { ask } from "../../platform/backend";
import { report, view } from "../../play/store";

export interface Games {
  /** Each game of the app, as it stands against Pepper. */
  cards: GameCard[];
  unfinished: Miniature[];
}

/** Both come at once, so that nothing moves under a thumb, and again whenever a game has moved on. */
export function useGames(): Games | undefined {
  const [games, setGames] = useState<Games>();
  const { table, friend, byMessage, online, games: modes } = view.value;
  const news = JSON.stringify([
    table.board,
    friend.games,
    byMessage,
    online.game?.game.pits,
    modes,
  ]);
  useEffect(() => {
    Promise.all([
      ask({ type: "gameCards" }, "gameCards"),
      ask({ type: "listUnfinished" }, "unfinished"),
    ]).then(([{ cards }, { games }]) => setGames({ cards, unfinished: games }), report);
  }, [news]);
  return games;
}
