import type { JSX } from "preact";
import type { TableView } from "../bindings";
import { Button } from "../kit/controls";
import { playAgain } from "../play/actions";
import { leadsToLesson } from "../play/outcome";
import { t } from "../strings";
import { request } from "./review-request";

/** The main button after a game against the computer that is not won. */
export function LessonButton({ table }: { table: TableView }): JSX.Element | null {
  if (!leadsToLesson(table)) return null;
  const review = () => request({ kind: "table" });
  return <Button kind="primary" icon="hint" label={t("see-lesson")} onPress={review} />;
}

export function AgainButton({ isMain }: { isMain: boolean }): JSX.Element {
  const kind = isMain ? "primary" : "plain";
  return (
    <Button kind={kind} icon="again" action="again" label={t("play-again")} onPress={playAgain} />
  );
}
