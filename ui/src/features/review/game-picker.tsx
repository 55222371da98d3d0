import type { JSX } from "preact";
import type { ReviewDetail } from "../../bindings";
import { Button } from "../../kit/controls";
import { report } from "../../play/store";
import { t } from "../../strings";
import { offerGames } from "./game-list";

/** Opens the list of the games of the file that was opened. */
export function GamePicker({ detail }: { detail: ReviewDetail }): JSX.Element {
  return (
    <div class="game-picker">
      <Button
        icon="folder"
        label={t("file-game", { number: detail.game, count: detail.games })}
        onPress={() => offerGames().catch(report)}
      />
    </div>
  );
}
