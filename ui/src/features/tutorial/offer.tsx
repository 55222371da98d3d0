import type { JSX } from "preact";
import type { TableView } from "../../bindings";
import { Button } from "../../kit/controls";
import { goToBoard } from "../../play/actions";
import { view } from "../../play/store";
import { t } from "../../strings";

/** Opens the tutorial of the game on the board, at the step where it was left. */
function resume(): Promise<void> {
  return goToBoard({ type: "resumeTutorial", variant: view.value.table.rules });
}

/** Stands among the tools until the player has finished a game or seen the tutorial. */
export function Offer({ table }: { table: TableView }): JSX.Element | null {
  if (!view.value.isNewcomer || table.mode !== "classic" || table.ending) return null;
  const kind = table.sowings === 0 ? "primary" : "plain";
  return <Button kind={kind} label={t("tutorial")} onPress={resume} />;
}
