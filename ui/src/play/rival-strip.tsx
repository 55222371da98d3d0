import "./rival-strip.css";
import type { ComponentChildren, JSX } from "preact";
import type { TableView } from "../bindings";
import { falling, phase, seen } from "./director";

export type Mood = "idle" | "thinking" | "pleased" | "surprised" | "won" | "lost";

/** How a computer rival takes what the player has just seen. */
export function moodOf({ ending, people, awaitsPerson }: TableView): Mood {
  if (ending && phase.value === "over") {
    if (!ending.winner) return "pleased";
    return people.includes(ending.winner) ? "lost" : "won";
  }
  const capture = seen.value.filter((sowing) => sowing.captured > 1).at(-1);
  if (capture) return people.includes(capture.side) ? "surprised" : "pleased";
  return awaitsPerson || falling.value || ending ? "idle" : "thinking";
}

interface RivalStripProps {
  portrait: ComponentChildren;
  name: string;
  /** Beside the name: the level, the board, the rank. */
  caption: string;
  says?: string;
  children?: ComponentChildren;
}

/** Who sits across the board. */
export function RivalStrip(props: RivalStripProps): JSX.Element {
  return (
    <div class="rival">
      <div class="rival-portrait">{props.portrait}</div>
      <div class="rival-text">
        <p class="rival-title">
          <b dir="auto">{props.name}</b> <span>{props.caption}</span>
        </p>
        {props.says && <p class="rival-says">{props.says}</p>}
      </div>
      {props.children}
    </div>
  );
}
