import "./learn.css";
import type { JSX } from "preact";
import { Button } from "../../kit/controls";
import { goToBoard } from "../../play/actions";
import { openSheet } from "../../play/sheets";
import { view } from "../../play/store";
import type { FamilyGame } from "../../shared/family";
import { t } from "../../strings";

/** Whether the player has never started this game against Pepper. */
export function isNewTo(game: FamilyGame): boolean {
  return !view.value.games.some(({ mode }) => mode === game);
}

/** The ways to a game's tutorial and to its chapter of the guide. They stand out at first play. */
export function Learn({ game }: { game: FamilyGame }): JSX.Element {
  const isNew = isNewTo(game);
  return (
    <div class={isNew ? "card learn" : "learn"}>
      {isNew && <b>{t("learn-offer", { variant: game })}</b>}
      <div class="buttons">
        <Button
          icon="hint"
          label={t("tutorial")}
          onPress={() => goToBoard({ type: "startTutorial", variant: game })}
        />
        <Button icon="book" label={t("learn-rules")} onPress={() => openSheet("guide", { game })} />
      </div>
    </div>
  );
}
