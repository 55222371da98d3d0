import "./learn.css";
import type { JSX } from "preact";
import type { Variant } from "../../bindings";
import { Button } from "../../kit/controls";
import { goToBoard } from "../../play/actions";
import { openSheet } from "../../play/sheets";
import { view } from "../../play/store";
import { isFamily } from "../../shared/family";
import { t } from "../../strings";

/** Whether the player has yet to play this game against Pepper. */
export function isNewTo(variant: Variant): boolean {
  const { games, isNewcomer } = view.value;
  return variant === "kalah" ? isNewcomer : !games.some(({ mode }) => mode === variant);
}

/** The ways to a game's tutorial and to its chapter of the guide. They stand out at first play. */
export function Learn({ variant }: { variant: Variant }): JSX.Element {
  const isNew = isNewTo(variant);
  const game = isFamily(variant) ? variant : undefined;
  return (
    <div class={isNew ? "card learn" : "learn"}>
      {isNew && <b>{t("learn-offer", { variant })}</b>}
      <div class="buttons">
        <Button
          icon="hint"
          label={t("tutorial")}
          onPress={() => goToBoard({ type: "startTutorial", variant })}
        />
        <Button icon="book" label={t("learn-rules")} onPress={() => openSheet("guide", { game })} />
      </div>
    </div>
  );
}
