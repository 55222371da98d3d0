import type { JSX } from "preact";
import type { Board } from "../../bindings";
import { Sheet } from "../../kit/layers";
import { goToBoard, isInProgress, replaceGame } from "../../play/actions";
import { shown } from "../../play/director";
import { openSheet } from "../../play/sheets";
import { BoardCards } from "../../shared/board-cards";
import { LevelChoice } from "../../shared/choices";
import { Way } from "../../shared/way";
import { t } from "../../strings";

export function BoardPicker(): JSX.Element {
  const play = (board: Board) => replaceGame("rivals", { type: "playPepper", board });
  const toCongkak = () =>
    isInProgress("congkak")
      ? goToBoard({ type: "openMode", mode: "congkak" })
      : openSheet("startGame", { game: "congkak" });
  return (
    <Sheet title={t("mode-rivals")} wide>
      <p>{t("rivals-about")}</p>
      <LevelChoice />
      <BoardCards current={shown.value.layout} onPick={play} />
      <Way icon="seeds" title={t("to-congkak")} note={t("to-congkak-about")} onPress={toCongkak} />
    </Sheet>
  );
}
