import { signal } from "@preact/signals";
import type { ReviewRequest } from "../bindings";
import { goToBoard } from "../play/actions";
import { perform } from "../play/store";

/** The game or line goes on by itself. */
export const autoplay = signal(false);

export function request(request: ReviewRequest): Promise<void> {
  autoplay.value = ["line", "refutation", "lesson", "refuteTry"].includes(request.kind);
  const takesMoves = ["retry", "explore", "playOn"].includes(request.kind);
  return (takesMoves ? goToBoard : perform)({ type: "review", request });
}
