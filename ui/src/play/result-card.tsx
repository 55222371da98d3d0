import "./result-card.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TableView } from "../bindings";
import { other } from "../board/place";
import { Button } from "../kit/controls";
import { holdTaps } from "../platform/taps";
import { figure, t } from "../strings";
import { playAgain } from "./actions";
import { partsOf } from "./feature";
import { narratorOf, presenterOf } from "./presenters";

interface ResultCardProps {
  table: TableView;
  /** In place of who won and why, for a game that the seeds did not end. */
  title?: string;
  cause?: string;
  won?: boolean;
  /** In place of "Play again". */
  buttons?: ComponentChildren;
  children?: ComponentChildren;
}

/** The result, over the middle of the board. It takes neither the focus nor the keys. */
export function ResultCard(props: ResultCardProps): JSX.Element | null {
  const [closed, setClosed] = useState(false);
  const card = useRef<HTMLElement>(null);
  // It lies over the pits, at which the player may still be tapping.
  useLayoutEffect(() => holdTaps(card.current), []);
  const { table } = props;
  const { ending, near, board, people } = table;
  const names = presenterOf(table).names(table);
  const narrator = narratorOf(table);
  const won = props.won ?? (ending?.winner && people.includes(ending.winner));
  if (closed) return null;
  return (
    <section ref={card} class={won ? "result won" : "result"} aria-label={t("result")}>
      {won && <Burst />}
      <Button kind="round" icon="close" label={t("see-board")} onPress={() => setClosed(true)} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it */}
      <div class="result-body" tabIndex={0}>
        <h2>{props.title ?? (ending && narrator.verdict(ending))}</h2>
        <dl class="result-score">
          {[near, other(near)].map((side) => (
            <div key={side} class={side === near ? "near" : "far"}>
              <dt dir="auto">{names[side]}</dt>
              <dd>{figure(board.stores[side])}</dd>
            </div>
          ))}
        </dl>
        <p class="note result-cause">{props.cause ?? (ending && narrator.cause(ending))}</p>
        {props.children}
      </div>
      <div class="buttons">
        {props.buttons ?? (
          <Button
            kind="primary"
            icon="again"
            action="again"
            label={t("play-again")}
            onPress={playAgain}
          />
        )}
        {partsOf("ResultButton").map((More) => (
          <More key={More} table={table} />
        ))}
      </div>
    </section>
  );
}

const SPARKS = Array.from({ length: 22 }, (_, index) => index);

/** Seeds thrown in the air, once. */
function Burst(): JSX.Element {
  return (
    <div class="burst" aria-hidden="true">
      {SPARKS.map((index) => (
        <i key={index} style={{ "--index": index, "--reach": 5 + ((index * 7) % 9) }} />
      ))}
    </div>
  );
}
