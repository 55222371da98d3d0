import { keyOf } from "../platform/keys";
import { holdTaps, isSecondTap } from "../platform/taps";
import type { Cell } from "./cell";
import { clamp } from "./numbers";
import type { Stage } from "./stage";

/** What input may ask of the board. */
export interface Controls {
  /** The pits that the keys work on: the mover's, or the only person's while the rival moves. */
  row(): Cell[];
  /** Sows if that is allowed now, and says whether it was. */
  sow(cell: Cell): boolean;
  point(cell: Cell | undefined): void;
  readAloud(): void;
}

const HOLD_MILLISECONDS = 380;
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const TAKES_TEXT = "input:not([type=checkbox],[type=radio]),textarea,select,[contenteditable]";
const TAKES_ARROWS = "input,[role=slider],[role=tab],[role=radio],[role=option],[role=menuitem]";
export const TAKES_ENTER = "button,a,input,summary,[role=button]";

/** Whether the keyboard was used last. A focus ring on a touch screen would only puzzle. */
let keyed = false;

/** Listens to pointers and keys until `signal` is aborted. */
export function listen(stage: Stage, controls: Controls, signal: AbortSignal) {
  listenToPointers(stage, controls, signal);
  const setKeyed = (on: boolean) => {
    keyed = on;
    stage.root.classList.toggle("keyed", on);
  };
  setKeyed(keyed);
  document.addEventListener("pointerdown", () => setKeyed(false), { signal, capture: true });
  document.addEventListener("keydown", () => setKeyed(true), { signal, capture: true });
  document.addEventListener(
    "keydown",
    (event) => {
      if (hearsKeys(stage.root, event) && press(stage, controls, event)) event.preventDefault();
    },
    { signal },
  );
  // Only a move of the focus by the player previews: after a dialog or a turn, the message stays.
  stage.root.addEventListener("keyup", (event) => {
    if (event.key === "Tab") controls.point(cellAt(stage, event.target));
  });
  stage.root.addEventListener("focusout", () => keyed && controls.point(undefined));
}

const cellAt = (stage: Stage, target: EventTarget | null) =>
  stage.cells.find((cell) => target instanceof Node && cell.root.contains(target));

function listenToPointers(stage: Stage, controls: Controls, signal: AbortSignal) {
  const { root } = stage;
  root.dataset.repeats = "";
  let timer = 0;
  let held = false;
  let sown: Cell | undefined;
  const release = () => {
    clearTimeout(timer);
    controls.point(undefined);
  };
  signal.addEventListener("abort", () => clearTimeout(timer));

  root.addEventListener("pointerdown", (event) => {
    held = false;
    clearTimeout(timer);
    if (event.pointerType === "mouse") return;
    timer = window.setTimeout(() => {
      held = true;
      controls.point(cellAt(stage, event.target));
    }, HOLD_MILLISECONDS);
  });
  root.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") controls.point(cellAt(stage, event.target));
    else if (held && event.buttons) {
      controls.point(cellAt(stage, document.elementFromPoint(event.clientX, event.clientY)));
    }
  });
  root.addEventListener("pointerup", (event) => event.pointerType === "mouse" || release());
  root.addEventListener("pointercancel", release);
  root.addEventListener("pointerleave", release);
  root.addEventListener("contextmenu", (event) => event.preventDefault());
  root.addEventListener("click", (event) => {
    const cell = cellAt(stage, event.target);
    const endsHold = held && event.detail > 0;
    held = false;
    if (!cell || endsHold) return;
    // At instant speed the rival may have refilled the pit between the halves of a double tap.
    if (cell === sown && isSecondTap(event)) return;
    sown = controls.sow(cell) ? cell : undefined;
  });
}

/** Call when something that covered the board has gone unasked: a tap meant for it would sow. */
export function ignoreLateTaps(root: HTMLElement) {
  holdTaps(root);
}

export function hearsKeys(root: HTMLElement, event: KeyboardEvent) {
  const dialogs = [...document.querySelectorAll("dialog[open],[aria-modal=true]")];
  return !(
    event.defaultPrevented ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    root.closest("[inert],[hidden]") ||
    dialogs.some((dialog) => !dialog.contains(root)) ||
    document.activeElement?.closest(TAKES_TEXT)
  );
}

/** Acts on a key, and says whether it was the board's. */
function press(stage: Stage, controls: Controls, event: KeyboardEvent) {
  const [key, { repeat, shiftKey }] = [keyOf(event), event];
  if (key === "b") {
    controls.readAloud();
    return true;
  }
  const row = controls.row();
  if (row.length === 0) return false;
  if (/^[1-9]$/.test(key) || key in ARROWS) stage.root.classList.add("by-number");
  if (/^[1-9]$/.test(key)) {
    const cell = row[Number(key) - 1];
    if (cell && !repeat) controls.sow(cell);
    return true;
  }
  const active = document.activeElement;
  const focused = row.find((cell) => cell.root === active);
  const visit = (cell = row.find(({ seeds }) => seeds.length) ?? row[0]) => {
    cell?.root.focus();
    controls.point(cell);
  };
  const direction = ARROWS[key];
  if (direction && !shiftKey && !active?.closest(TAKES_ARROWS)) {
    const step = focused?.near ? direction : -direction;
    visit(focused && row[clamp(focused.pit - 1 + step, 0, row.length - 1)]);
    return true;
  }
  if (key !== "Enter" && key !== " ") return false;
  if (focused) {
    if (!repeat) controls.sow(focused);
  } else if (stage.root.contains(active) || !active?.closest(TAKES_ENTER)) visit();
  else return false;
  return true;
}
