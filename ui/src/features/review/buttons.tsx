/** The way into a review that every launch has. */

import type { JSX } from "preact";
import type { TableView } from "../../bindings";
import { Button } from "../../kit/controls";
import { isUnwon, leadsToLesson } from "../../play/outcome";
import { request } from "../../shared/review-request";
import { t } from "../../strings";

export function ReviewButton({ table }: { table: TableView }): JSX.Element | null {
  if (!table.canReview || leadsToLesson(table)) return null;
  const label = t(isUnwon(table) ? "see-lesson" : "mode-review");
  return <Button icon="chart" label={label} onPress={() => request({ kind: "table" })} />;
}
