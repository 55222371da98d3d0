import "./play-screen.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TableView } from "../bindings";
import { Button } from "../kit/controls";
import { hasLayers, Overlay } from "../kit/layers";
import { t } from "../strings";
import { hint, playAgain, undo } from "./actions";
import { mountBoard, phase, shown } from "./director";
import { partsOf } from "./feature";
import { HomeButton } from "./home-button";
import { onKey } from "./keys";
import { MessageLine } from "./message-line";
import { Notices } from "./notices";
import { isResultShown } from "./outcome";
import { presenterOf } from "./presenters";
import { view } from "./store";

/** The board and all that stands round it, for every mode. */
export function PlayScreen(): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (host.current) mountBoard(host.current);
    document.addEventListener("keydown", onKey);
  }, []);

  const table = shown.value;
  const { Header, Panel, Tools = UsualTools, Result } = presenterOf(table);
  return (
    <main
      class={Panel ? "play with-panel" : "play"}
      data-result={isResultShown.value || undefined}
      data-mode={table.mode}
      data-stage={presenterOf(table).stage?.(table)}
    >
      <div class="play-news">
        <Notices />
        {!hasLayers() && <Overlay />}
      </div>
      <h1 class="brand">{t("app-name")}</h1>
      <div class="play-header">
        <Header table={table} />
      </div>
      <HomeButton />
      <div class="play-board" ref={host} />
      {phase.value === "over" && Result && <Result key={table.mode} table={table} />}
      <MessageLine />
      {Panel && (
        <div class="play-panel">
          <Panel table={table} />
        </div>
      )}
      <div class="play-tools">
        <Tools table={table} />
        {isResultShown.value &&
          partsOf("ResultButton").map((More) => <More key={More} table={table} />)}
      </div>
    </main>
  );
}

export function UndoButton(): JSX.Element {
  const disabled = !view.value.table.canUndo;
  return (
    <Button
      icon="undo"
      label={t("undo")}
      keys="U"
      action="undo"
      repeats
      disabled={disabled}
      onPress={undo}
    />
  );
}

export function UsualTools({ table }: { table: TableView }): JSX.Element {
  const canHint = table.canHint && phase.value === "ready";
  return (
    <>
      {partsOf("Tool").map((Tool) => (
        <Tool key={Tool} table={table} />
      ))}
      <UndoButton />
      {phase.value === "over" ? (
        !isResultShown.value && (
          <Button icon="plus" label={t("new-game")} action="again" onPress={playAgain} />
        )
      ) : (
        <Button icon="hint" label={t("hint")} keys="H" disabled={!canHint} onPress={hint} />
      )}
    </>
  );
}
