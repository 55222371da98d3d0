/** The ways into a review that every launch has. */

import type { JSX } from "preact";
import type { TableView } from "../../bindings";
import { Button } from "../../kit/controls";
import { goToBoard, isInProgress } from "../../play/actions";
import { shown } from "../../play/director";
import type { MenuLink } from "../../play/feature";
import { view } from "../../play/store";
import { request } from "../../shared/review-request";
import { t } from "../../strings";

export function ReviewButton({ table }: { table: TableView }): JSX.Element | null {
  if (!table.canReview) return null;
  return (
    <Button icon="chart" label={t("mode-review")} onPress={() => request({ kind: "table" })} />
  );
}

export const resumeLink: MenuLink = {
  icon: "back",
  label: () => t("review-resume"),
  choose: () => goToBoard({ type: "openMode", mode: "review" }),
  isHidden() {
    const isOpen = view.value.games.some(({ mode }) => mode === "review");
    return !isOpen || shown.value.mode === "review" || isInProgress("online");
  },
};
