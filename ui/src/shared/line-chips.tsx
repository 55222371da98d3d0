import "./line-chips.css";
import type { JSX } from "preact";
import type { Line, Side } from "../bindings";

/** A line's pits, a chip for each run. */
export function LineChips(props: { line: Line; near: Side }): JSX.Element {
  let number = 0;
  return (
    <span class="chips" dir="ltr">
      {props.line.map(({ side, pits }) => (
        <span key={number} class={side === props.near ? "near" : "far"}>
          {pits.map((pit) => (
            <span key={++number}>{`${pit} `}</span>
          ))}
        </span>
      ))}
    </span>
  );
}
