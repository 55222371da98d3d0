import type { JSX } from "preact";
import type { ReviewDetail } from "../../bindings";
import { request } from "../../shared/review-request";
import { t } from "../../strings";

/** Chooses among the games of the file that was opened. */
export function GamePicker({ detail }: { detail: ReviewDetail }): JSX.Element {
  const { game, games } = detail;
  return (
    <select
      class="text-input game-picker"
      aria-label={t("file-games")}
      value={game}
      onChange={(event) => request({ kind: "choose", game: Number(event.currentTarget.value) })}
    >
      {Array.from({ length: games }, (_, index) => (
        <option key={index} value={index + 1}>
          {t("file-game", { number: index + 1, count: games })}
        </option>
      ))}
    </select>
  );
}
