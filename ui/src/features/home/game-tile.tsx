import "./game-tile.css";
import type { JSX } from "preact";
import type { BoardView, GameCard } from "../../bindings";
import { isInProgress } from "../../play/actions";
import { shown } from "../../play/director";
import { Thumbnail } from "../../shared/game-cards";
import { goToGame } from "../../shared/go-to-game";
import { t } from "../../strings";

/** One of the app's games against Pepper, by its picture, which is of the game in play if any. */
export function GameTile({ card }: { card: GameCard }): JSX.Element {
  const { game } = card.choice;
  return (
    <button
      type="button"
      class="card game-tile"
      data-game={game}
      aria-current={shown.value.mode === game}
      onClick={() => goToGame(game, card)}
    >
      <Thumbnail card={card} />
      <b>{t(`mode-${game}`)}</b>{" "}
      {isInProgress(game) ? (
        <span class="game-standing">{progressOf(card)}</span>
      ) : (
        <span class="note">{t(`mode-${game}-about`)}</span>
      )}
    </button>
  );
}

export function scoreOf({ stores }: BoardView): { own: number; rival: number } {
  return { own: stores.s, rival: stores.n };
}

function progressOf({ match, board, start }: GameCard): string {
  return match ? t("continue-match", match) : t("continue-game", scoreOf(board ?? start));
}
