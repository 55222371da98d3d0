/** Plays the backend's updates on the board, one after another. The backend may be far ahead. */

import { batch, computed, effect, signal } from "@preact/signals";
import type { Motion, MoveView, Place, Speed, TableView, Update } from "../bindings";
import { Board, type Scene } from "../board/board";
import { dismissBanner } from "../kit/banner";
import { boardInSight } from "../kit/layers";
import { answered, noteShown, send, shownRevision } from "../platform/backend";
import { screenChanged } from "../platform/taps";
import { celebrate, echo } from "./feedback";
import { presenterOf } from "./presenters";
import { sceneOf } from "./scene";
import { type Sowing, sowingsOf } from "./sowings";
import { perform, report, view } from "./store";

/** A rival that answers at once is hard to follow, so its move waits this long. */
const PAUSE_MILLIS: Record<Speed, number> = { slow: 900, normal: 600, fast: 250, instant: 0 };

/** The table as the player sees it. It lags behind `view` while seeds are falling. */
export const shown = signal<TableView>(undefined as never);
/** The sowings seen since a person's last one began. */
export const seen = signal<Sowing[]>([]);
/** The sowing whose seeds are falling. */
export const falling = signal<Sowing | null>(null);
/** The move that the pointer or the focus rests on. */
export const preview = signal<MoveView | null>(null);
/** The place last tapped in vain, until the next update. */
export const refused = signal<Place | null>(null);

const playing = signal(false);
const tapped = signal(false);

export const phase = computed<Scene["phase"]>(() => {
  const table = shown.value;
  if (playing.value || tapped.value) return "busy";
  if (table.board.turn === null || presenterOf(table).isOver?.(table)) return "over";
  return table.awaitsPerson ? "ready" : "busy";
});

let board: Board | undefined;
let waiting: Update[] = [];
/** Raised by every jump, which cancels the playing that began before it. */
let jumps = 0;
/** The player has skipped a sowing of the rival's, and so the rest of that turn. */
let skipsTurn = false;
let sawPlay = false;

/** Whether the game on the board has ended, and the player has yet to be shown so. */
export function endingIsUnseen(): boolean {
  return view.value.table.ending !== null && shown.value.ending === null;
}

/** Whether the game on the board ended before the player's eyes, and was not come back to. */
export function endedInSight(): boolean {
  return sawPlay;
}

export function focusBoard(): void {
  board?.focus();
}

export function mountBoard(host: HTMLElement): void {
  board = new Board(host, {
    onSow: sow,
    onStep: witness,
    onRefuse: (place) => {
      refused.value = place;
    },
    onPreview: (move) => {
      preview.value = move;
    },
  });
  effect(() => {
    if (!playing.value && !tapped.value) draw();
  });
}

export function receive(update: Update): void {
  batch(() => {
    view.value = update.view;
    if (update.jump) {
      jumps++;
      waiting = [];
      playing.value = tapped.value = skipsTurn = sawPlay = false;
      falling.value = null;
      seen.value = [];
      screenChanged();
      arrive(update);
    } else if (playing.value) {
      waiting.push(update);
    } else if (update.steps.length > 0) {
      waiting.push(update);
      void playWaiting();
    } else {
      arrive(update);
    }
  });
}

function arrive(update: Update): void {
  const isNew = !shown.value || update.revision !== shownRevision();
  if (isNew) tapped.value = false;
  refused.value = null;
  noteShown(update.revision);
  shown.value = update.view.table;
  sawPlay ||= phase.peek() !== "over";
  if (isNew && shown.value.ending) void perform({ type: "seen" });
}

function draw(): void {
  board?.show(sceneOf(shown.value, phase.value, seen.value));
}

function sow(pit: number): void {
  tapped.value = true;
  dismissBanner("command");
  // A tap on the revision shown is always followed by an update, whether sown or overtaken.
  send({ type: "sow", pit, revision: shownRevision() }).catch((error) => {
    tapped.value = false;
    report(error);
  });
}

async function playWaiting(): Promise<void> {
  const started = jumps;
  playing.value = true;
  for (let update = waiting.shift(); update; update = waiting.shift()) {
    for (const sowing of sowingsOf(update.steps)) {
      const { people } = shown.value;
      // Where nobody plays, each sowing was asked for.
      const wasAskedFor = people.length === 0 || people.includes(sowing.side);
      if (wasAskedFor) {
        seen.value = [];
        skipsTurn = false;
      } else if (!skipsTurn) await pause();
      if (started !== jumps) return;
      falling.value = sowing;
      const speed = skipsTurn ? "instant" : view.value.settings.speed;
      const wasSkipped = await board?.play(sowing.steps, speed);
      if (started !== jumps) return;
      skipsTurn = (wasSkipped || skipsTurn) && sowing.freeTurn;
      tell(sowing);
      falling.value = null;
    }
    const ends = update.steps.at(-1)?.kind === "end";
    if (ends) await readyForEnding();
    if (started !== jumps) return;
    if (ends) screenChanged();
    arrive(update);
    draw();
    if (ends) celebrate(shown.value);
  }
  playing.value = false;
}

/**
 * An ending counts once it is shown. So it waits while a sheet or another app hides the board, and
 * for an Undo that is already on its way.
 */
async function readyForEnding(): Promise<void> {
  await boardInSight();
  await answered();
}

function pause(): Promise<void> | undefined {
  const millis = document.hidden ? 0 : PAUSE_MILLIS[view.value.settings.speed];
  return millis > 0 ? new Promise((resolve) => setTimeout(resolve, millis)) : undefined;
}

function witness(step: Motion): void {
  echo(step);
  const isSowing = ["lift", "drop", "dropThrough", "relay"].includes(step.kind);
  if (falling.value && !isSowing) tell(falling.value);
}

function tell(sowing: Sowing): void {
  if (!seen.value.includes(sowing)) seen.value = [...seen.value, sowing];
}
