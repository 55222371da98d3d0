/** Every result card loads this, so it imports nothing else of the review's. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { ReviewRequest } from "../../bindings";
import { Button } from "../../kit/controls";
import { goToBoard } from "../../play/actions";
import { perform } from "../../play/store";
import { t } from "../../strings";

/** The game or line goes on by itself. */
export const autoplay = signal(false);

export function request(request: ReviewRequest): Promise<void> {
  autoplay.value = request.kind === "line" || request.kind === "refutation";
  const takesMoves = ["retry", "explore", "playOn"].includes(request.kind);
  return (takesMoves ? goToBoard : perform)({ type: "review", request });
}

export function ReviewButton(): JSX.Element {
  const review = () => request({ kind: "table" });
  return <Button icon="chart" label={t("mode-review")} onPress={review} />;
}
