import type { JSX } from "preact";
import { Button } from "../../kit/controls";
import { goToBoard } from "../../play/actions";
import { shown } from "../../play/director";
import { view } from "../../play/store";
import { t } from "../../strings";

/** Opens the tutorial at the step where it was left. */
export const startTutorial = () => goToBoard({ type: "resumeTutorial" });

/** Stands among the tools until the player has finished a game or seen the tutorial. */
export function TutorialOffer(): JSX.Element | null {
  if (!view.value.isNewcomer || shown.value.mode !== "classic") return null;
  const kind = shown.value.sowings === 0 ? "primary" : "plain";
  return <Button kind={kind} label={t("tutorial")} onPress={startTutorial} />;
}
