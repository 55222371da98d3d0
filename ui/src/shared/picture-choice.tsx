/** A board or a game, chosen by its picture. */

import "./picture-choice.css";
import type { JSX } from "preact";
import type { Board, BoardCard, BoardView, GameCard, GameChoice, Variant } from "../bindings";
import { Choice, type ChoiceProps } from "../kit/fields";
import { useBoards } from "./board-cards";
import { SmallBoard, useGameCards } from "./game-cards";
import { isClassic } from "./variants";

type Pictured = Variant | Board | GameChoice["game"];

/** Each option is a game, a variant or a board of Rivals, and is shown as it starts. */
export function PictureChoice<Value extends Pictured>(props: ChoiceProps<Value>): JSX.Element {
  const [cards, boards] = [useGameCards(), useBoards()];
  return (
    <div class="picture-choice">
      <Choice {...props} picture={(option) => <SmallBoard {...startOf(option, cards, boards)} />} />
    </div>
  );
}

function startOf(
  option: Pictured,
  cards: GameCard[],
  boards: BoardCard[],
): { board?: BoardView; name: Board | null } {
  const named = boards.find(({ layout }) => layout === (option === "rivals" ? "kalaha" : option));
  if (named) return { board: named.board, name: named.layout };
  const game = isClassic(option as Variant) ? "classic" : option;
  return { board: cards.find(({ mode }) => mode === game)?.start, name: null };
}
