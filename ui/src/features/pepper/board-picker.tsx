import type { JSX } from "preact";
import type { Board } from "../../bindings";
import { Sheet } from "../../kit/layers";
import { replaceGame } from "../../play/actions";
import { shown } from "../../play/director";
import { BoardCards } from "../../shared/board-cards";
import { goToGame } from "../../shared/go-to-game";
import { LevelChoice } from "../../shared/level-choice";
import { Way } from "../../shared/way";
import { t } from "../../strings";
import { FirstChoice } from "./first-choice";
import { Learn } from "./learn";

export function BoardPicker(): JSX.Element {
  const play = (board: Board) => replaceGame("rivals", { type: "playPepper", board });
  return (
    <Sheet title={t("mode-rivals")} size="wide">
      <LevelChoice variant="rivals" />
      <BoardCards current={shown.value.layout} onPick={play} />
      <p>{t("rivals-about")}</p>
      <FirstChoice />
      <Learn variant="rivals" />
      <Way
        icon="seeds"
        title={t("to-congkak")}
        note={t("to-congkak-about")}
        onPress={() => goToGame("congkak")}
      />
    </Sheet>
  );
}
