/** Moving about in the game under review. */

import type { ReviewDetail, TableView } from "../../bindings";
import { keyOf } from "../../platform/keys";
import { falling, shown } from "../../play/director";
import { perform, view } from "../../play/store";
import { autoplay, request } from "../../shared/review-request";

/** The review as the backend has it, so that words and graph do not wait for falling seeds. */
export function latest(table: TableView = shown.value): ReviewDetail {
  const { detail } = view.value.table;
  return (detail.kind === "review" ? detail : table.detail) as ReviewDetail;
}

/** How far the game, or the line in hand, has been stepped through, and its length. */
export function progress({ activity, at, length, branch }: ReviewDetail): [number, number] {
  return activity.kind === "line" ? [branch.length, activity.pits.length] : [at, length];
}

/** Steps through the game or the line. A step that overtakes falling seeds is not animated. */
export function step(by: number): Promise<void> | undefined {
  const detail = latest();
  const [made, length] = progress(detail);
  const inLine = detail.activity.kind === "line";
  if (inLine && made + by < 0) return goTo(detail.at);
  const to = Math.max(0, Math.min(length, made + by));
  if (to === made) return undefined;
  const kind = inLine ? "follow" : "go";
  const animate = !falling.value && !detail.lessonBoard;
  return perform({ type: "review", request: { kind, to, animate } });
}

export function goTo(to: number): Promise<void> {
  return request({ kind: "go", to, animate: false });
}

/** The numbers of the mistakes and blunders: the player's own, where there is one player. */
export function faultsOf({ review, reader }: ReviewDetail): number[] {
  return (review?.moves ?? []).flatMap(({ verdict, side }, index) =>
    (verdict === "mistake" || verdict === "blunder") && side === (reader ?? side)
      ? [index + 1]
      : [],
  );
}

/** The number of the move that is the lesson. 0 if there is none. */
export function lessonOf({ lesson }: ReviewDetail): number {
  return (lesson ?? -1) + 1;
}

/** The keys of a game or line that is stepped through. */
export function onStepKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  if (event.target instanceof HTMLSelectElement) return;
  const detail = latest();
  const faults = faultsOf(detail);
  const goToFault = (to?: number) => to && goTo(to);
  const keys: Record<string, () => unknown> = {
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    Home: () => goTo(0),
    End: () => goTo(detail.length),
    ArrowUp: () => goToFault(faults.filter((at) => at < detail.at).at(-1)),
    ArrowDown: () => goToFault(faults.find((at) => at > detail.at)),
  };
  const respond = keys[keyOf(event)];
  if (!respond) return;
  event.preventDefault();
  autoplay.value = false;
  respond();
}
