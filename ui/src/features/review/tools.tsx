import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { TableView } from "../../bindings";
import { Button } from "../../kit/controls";
import { hasLayers, open } from "../../kit/layers";
import { undo } from "../../play/actions";
import { falling } from "../../play/director";
import { UndoButton } from "../../play/play-screen";
import { autoplay, request } from "../../shared/review-request";
import { t } from "../../strings";
import { PlayOnSheet } from "./sheets";
import { faultsOf, goTo, latest, lessonOf, onStepKey, progress, step } from "./stepping";

/** Long enough to take in a position before the next sowing. */
const AUTOPLAY_MILLIS = 700;
/** The same where the board points out a capture that is to come. */
const CAPTURE_MILLIS = 1800;

export function Tools({ table }: { table: TableView }): JSX.Element {
  const detail = latest(table);
  const { activity, at, branch, length } = detail;
  const toGame = length > 0 && <ToGame />;
  if (activity.kind === "explore") {
    const playOn = () => open(<PlayOnSheet />);
    return (
      <>
        {toGame}
        <UndoButton />
        <Button icon="play" label={t("play-on")} disabled={!table.board.turn} onPress={playOn} />
      </>
    );
  }
  if (activity.kind !== "retry") return <Stepper table={table} />;
  // The turning point, where Try again may begin, is often the last mistake, so these go round.
  const others = faultsOf(detail).filter((number) => number !== at);
  const next = others.find((number) => number > at) ?? others[0];
  const found = activity.sound.includes(branch[0] ?? 0);
  return (
    <>
      {toGame}
      {!found && (
        <Button icon="again" label={t("try-again")} disabled={!branch[0]} onPress={undo} />
      )}
      {found && next && (
        <Button
          kind="primary"
          label={t("next-mistake")}
          onPress={() => request({ kind: "retry", at: next })}
        />
      )}
    </>
  );
}

export function ToGame(): JSX.Element {
  return <Button icon="back" label={t("to-game")} onPress={() => goTo(latest().at)} />;
}

function Stepper({ table }: { table: TableView }): JSX.Element {
  const detail = latest(table);
  const [made, length] = progress(detail);
  const plays = autoplay.value && made < length;
  const waits = plays && !falling.value && !hasLayers();
  useEffect(() => {
    if (!waits) return undefined;
    const timer = setTimeout(
      () => step(1),
      detail.sign?.takes.length ? CAPTURE_MILLIS : AUTOPLAY_MILLIS,
    );
    return () => clearTimeout(timer);
  }, [waits, made]);
  useEffect(() => {
    const listen = (event: KeyboardEvent) => hasLayers() || onStepKey(event);
    // Ahead of the board, whose own arrow keys have no pit to move to here.
    document.addEventListener("keydown", listen, true);
    return () => document.removeEventListener("keydown", listen, true);
  }, []);

  const press = (by: number) => () => {
    autoplay.value = false;
    return step(by);
  };
  const toggle = () => {
    autoplay.value = !plays;
    return plays || step(made < length ? 1 : -length);
  };
  const { at, review, activity, turningPoint } = detail;
  const inLine = activity.kind === "line";
  // From the summary, it goes to the move that the summary names.
  const turned = turningPoint === null ? (faultsOf(detail)[0] ?? 0) : turningPoint + 1;
  const mistake = at || lessonOf(detail) || turned;
  const explore = async () => {
    if (detail.lessonBoard) await goTo(mistake - 1);
    await request({ kind: "explore" });
  };
  const fault = review?.moves[mistake - 1];
  const canRetry = Boolean(fault?.sound.length || fault?.good?.length);
  return (
    <>
      {/* They step along the graph, which runs left to right in every language. */}
      <div class="review-steps" dir="ltr">
        <Button
          kind="round"
          icon="back"
          label={t("step-back")}
          keys="ArrowLeft"
          repeats
          disabled={made === 0 && !inLine}
          onPress={press(-1)}
        />
        <Button
          kind="round"
          icon={plays ? "pause" : "play"}
          label={t(plays ? "pause" : "replay")}
          onPress={toggle}
        />
        <Button
          kind="round"
          icon="forward"
          label={t("step-forward")}
          keys="ArrowRight"
          repeats
          disabled={made === length}
          onPress={press(1)}
        />
      </div>
      {inLine && !canRetry && <ToGame />}
      {canRetry && (
        <Button
          kind={at === 0 ? "plain" : "primary"}
          icon="again"
          label={t("try-again")}
          onPress={() => request({ kind: "retry", at: mistake })}
        />
      )}
      {inLine && canRetry ? (
        <Button kind="round" icon="undo" label={t("to-game")} onPress={() => goTo(at)} />
      ) : (
        <Button
          kind={inLine || canRetry ? "round" : "plain"}
          icon="compass"
          label={t("explore")}
          disabled={!table.board.turn}
          onPress={explore}
        />
      )}
    </>
  );
}
