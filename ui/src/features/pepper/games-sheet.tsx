import "./games-sheet.css";
import type { JSX } from "preact";
import type { GameCard, GameChoice } from "../../bindings";
import { Sheet } from "../../kit/layers";
import { goToBoard, isInProgress } from "../../play/actions";
import { shown } from "../../play/director";
import { openSheet } from "../../play/sheets";
import { FAMILY, isFamily } from "../../shared/family";
import { Thumbnail, useGameCards } from "../../shared/game-cards";
import { goToGame } from "../../shared/go-to-game";
import { figure, t } from "../../strings";

/** Every game by its picture, which is of the game in play if there is one. */
export function GamesSheet(): JSX.Element {
  const cards = useGameCards();
  return (
    <Sheet title={t("mode-games")} wide>
      <div class="game-cards">
        {(["classic", "rivals", ...FAMILY] as const).map((game) => (
          <Card key={game} game={game} card={cards.find(({ mode }) => mode === game)} />
        ))}
      </div>
    </Sheet>
  );
}

function Card({ game, card }: { game: GameChoice["game"]; card?: GameCard }): JSX.Element {
  const resumes = isInProgress(game);
  const choose = () => {
    if (isFamily(game)) goToGame(game);
    else if (game === "rivals" && !resumes) openSheet("boardPicker");
    else void goToBoard({ type: "openMode", mode: game });
  };
  return (
    <button
      type="button"
      class="card game-card"
      data-game={game}
      aria-current={shown.value.mode === game}
      onClick={choose}
    >
      <Thumbnail card={card} />
      <span class="game-card-text">
        <b>{t(`mode-${game}`)}</b> <span class="note">{t(`mode-${game}-about`)}</span>{" "}
        {resumes && <span class="game-in-play">{card ? progressOf(card) : t("mode-resume")}</span>}
      </span>
    </button>
  );
}

function progressOf({ match, board, start }: GameCard): string {
  if (match) return t("continue-match", match);
  const { stores } = board ?? start;
  return t("continue-game", { own: figure(stores.s), rival: figure(stores.n) });
}
