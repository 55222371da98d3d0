/** The games that a position can be set up in. */

import "./games.css";
import type { JSX } from "preact";
import type { Board, BoardView, Variant } from "../../bindings";
import { closeTop, Sheet } from "../../kit/layers";
import { useBoards } from "../../shared/board-cards";
import { SmallBoard, useGameCards } from "../../shared/game-cards";
import { rulesName } from "../../shared/review-words";
import { t } from "../../strings";

interface Game {
  name: string;
  rules: Variant;
  start: BoardView;
  layout: Board | null;
}

/** Classic under both rules, each board of Rivals, and the other games. */
export function useGames(): Record<string, Game> {
  const [cards, boards] = [useGameCards(), useBoards()];
  const games: Record<string, Game> = {};
  const add = (rules: Variant, start: BoardView, layout: Board | null = null) => {
    games[layout ?? rules] = { name: rulesName({ rules, layout }), rules, start, layout };
  };
  for (const { mode, start } of cards) {
    if (mode === "rivals") for (const { layout, board } of boards) add("rivals", board, layout);
    else if (mode === "classic")
      for (const rules of ["kalah", "kalah-empty"] as const) add(rules, start);
    else add(start.variant, start);
  }
  return games;
}

interface GameSheetProps {
  games: Record<string, Game>;
  value: string;
  onPick(game: string): void;
}

export function GameSheet({ games, value, onPick }: GameSheetProps): JSX.Element {
  const pick = (game: string) => {
    closeTop();
    if (game !== value) onPick(game);
  };
  return (
    <Sheet title={t("game")} size="wide">
      <div class="set-up-games">
        {Object.entries(games).map(([game, { name, start, layout }]) => (
          <button
            key={game}
            type="button"
            class="card"
            aria-current={game === value}
            onClick={() => pick(game)}
          >
            <SmallBoard board={start} name={layout} />
            {name}
          </button>
        ))}
      </div>
    </Sheet>
  );
}
