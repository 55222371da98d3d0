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
import { onKey } from "./keys";
import { MenuButton } from "./menu";
import { MessageLine } from "./message-line";
import { Notices } from "./notices";
import { presenterOf } from "./presenters";
import { ResultCard } from "./result-card";
import { view } from "./store";

/** The board and all that stands round it, for every mode. */
export function PlayScreen(): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (host.current) mountBoard(host.current);
    document.addEventListener("keydown", onKey);
  }, []);

  const table = shown.value;
  const { Header, Panel, Tools = UsualTools, Result = ResultCard } = presenterOf(table);
  return (
    <main
      class={Panel ? "play with-panel" : "play"}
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
      <MenuButton />
      <div class="play-board" ref={host} />
      {phase.value === "over" && <Result key={table.mode} table={table} />}
      <MessageLine />
      {Panel && (
        <div class="play-panel">
          <Panel table={table} />
        </div>
      )}
      <div class="play-tools">
        <Tools table={table} />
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
        <Button icon="plus" label={t("new-game")} onPress={playAgain} />
      ) : (
        <Button icon="hint" label={t("hint")} keys="H" disabled={!canHint} onPress={hint} />
      )}
    </>
  );
}
