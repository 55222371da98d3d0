import "./sheet.css";
import type { JSX } from "preact";
import type { Mode } from "../../bindings";
import { Button } from "../../kit/controls";
import { Icon, type IconName } from "../../kit/icon";
import { open, Sheet } from "../../kit/layers";
import { goToBoard, isInProgress, newGame } from "../../play/actions";
import { shown } from "../../play/director";
import { loadSheets, openSheet, type SheetName } from "../../play/sheets";
import { view } from "../../play/store";
import { t } from "../../strings";
import { startTutorial } from "../tutorial/offer";

export function openMenu(): void {
  open(<MenuSheet />);
  void loadSheets();
}

function MenuSheet(): JSX.Element {
  return (
    <Sheet title={t("menu")}>
      <Button kind="primary" icon="plus" label={t("new-game")} onPress={newGame} />
      <div class="menu-modes">
        <ModeTile mode="classic" icon="seeds" />
        <ModeTile mode="rivals" icon="pearl" setUp="boardPicker" />
        <ModeTile mode="boss" icon="star" setUp="bossLadder" />
        <ModeTile mode="online" icon="globe" setUp="lobby" />
        <ModeTile mode="puzzle" icon="puzzle" setUp="puzzles" />
        <ModeTile mode="twoPlayers" icon="people" setUp="twoPlayers" />
      </div>
      <div class="menu-links">
        {canResumeReview() && (
          <Button
            kind="quiet"
            icon="back"
            label={t("review-resume")}
            onPress={() => goToBoard({ type: "openMode", mode: "review" })}
          />
        )}
        <Link icon="book" label={t("guide")} sheet="guide" />
        <Button kind="quiet" icon="hint" label={t("tutorial")} onPress={startTutorial} />
        <Link icon="history" label={t("history")} sheet="history" />
        <Link icon="settings" label={t("settings")} sheet="settings" />
        <Link icon="chart" label={t("statistics")} sheet="statistics" />
        <Link icon="keys" label={t("keys")} sheet="keys" />
      </div>
    </Sheet>
  );
}

function canResumeReview(): boolean {
  const isOpen = view.value.games.some(({ mode }) => mode === "review");
  return isOpen && shown.value.mode !== "review" && !isInProgress("online");
}

interface ModeTileProps {
  mode: Mode;
  icon: IconName;
  /** Opened unless the mode has a game under way to go back to. */
  setUp?: SheetName;
}

/** Its words are the messages `mode-NAME` and `mode-NAME-about`. */
function ModeTile({ mode, icon, setUp }: ModeTileProps): JSX.Element {
  const isCurrent = shown.value.mode === mode;
  // Two players have their names and score to go back to, even between games.
  const hasSeries = mode === "twoPlayers" && view.value.games.some((game) => game.mode === mode);
  const resumes = (isInProgress(mode) || hasSeries) && !isCurrent;
  const go = () => (setUp && !resumes ? openSheet(setUp) : goToBoard({ type: "openMode", mode }));
  return (
    <button
      type="button"
      class={`card mode-tile tile-${mode}`}
      aria-current={isCurrent}
      onClick={go}
    >
      <span class="mode-badge">
        <Icon name={icon} />
      </span>
      <b>{t(`mode-${mode}`)}</b>
      <span class="note">{resumes ? t("mode-resume") : t(`mode-${mode}-about`)}</span>
    </button>
  );
}

function Link(props: { icon: IconName; label: string; sheet: SheetName }): JSX.Element {
  const { icon, label, sheet } = props;
  return <Button kind="quiet" icon={icon} label={label} onPress={() => openSheet(sheet)} />;
}
