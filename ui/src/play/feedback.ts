import type { Motion, TableView } from "../bindings";
import { vibrate } from "../platform/haptics";
import { playSound } from "../platform/sound";

/** The sound and feel of a step. */
export function echo(step: Motion): void {
  playSound(step);
  if (step.kind === "freeTurn") vibrate("light");
  if (step.kind === "capture") vibrate("firm");
}

/** The sound and feel of a game's end. */
export function celebrate({ ending, people }: TableView): void {
  if (!ending?.winner || people.length === 0) {
    playSound("tie");
  } else if (people.includes(ending.winner)) {
    playSound("win");
    vibrate("success");
  } else {
    playSound("loss");
  }
}
