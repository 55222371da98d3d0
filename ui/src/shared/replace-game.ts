import type { Command, MatchScore, Mode } from "../bindings";
import { confirm } from "../kit/layers";
import { goToBoard, isInProgress, replaceGame } from "../play/actions";
import { t } from "../strings";

/** As `replaceGame`, but where a match's score would go too, the question says so. */
export function replaceGameOrMatch(mode: Mode, match: MatchScore | null, command: Command): void {
  const hasScore = match && !match.over && match.halfPoints.s + match.halfPoints.n > 0;
  if (!hasScore || !isInProgress(mode)) return void replaceGame(mode, command);
  const [title, text] = [t("match-abandon-title"), t("match-abandon-text")];
  confirm({ title, text, yes: t("abandon-yes"), no: t("abandon-no") }, () => goToBoard(command));
}
