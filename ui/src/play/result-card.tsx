import "./result-card.css";
import "./result-layout.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TableView } from "../bindings";
import { other } from "../board/place";
import { holdTaps } from "../platform/taps";
import { figure, t } from "../strings";
import { Confetti } from "./moments";
import { isResultShown } from "./outcome";
import { narratorOf, presenterOf } from "./presenters";

interface ResultCardProps {
  table: TableView;
  /** In place of who won and why, for a game that the seeds did not end. */
  title?: string;
  cause?: string;
  won?: boolean;
  /** The main button, and what else may follow this game. Other ways on belong among the mode's tools. */
  buttons: ComponentChildren;
  children?: ComponentChildren;
}

/** The result, beside the final board. It takes neither the focus nor the keys. */
export function ResultCard(props: ResultCardProps): JSX.Element {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // It takes room from the pits, at which the player may still be tapping.
    holdTaps(card.current);
    holdTaps(document.querySelector(".play-tools"));
    isResultShown.value = true;
    return () => {
      isResultShown.value = false;
    };
  }, []);
  const { table } = props;
  const { ending, near, board, people } = table;
  const names = presenterOf(table).names(table);
  const narrator = narratorOf(table);
  const won = props.won ?? (ending?.winner && people.includes(ending.winner));
  return (
    <>
      <section ref={card} class={won ? "result won" : "result"} aria-label={t("result")}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it */}
        <div class="result-body" tabIndex={0}>
          <div class="result-head">
            <h2>{props.title ?? (ending && narrator.verdict(ending))}</h2>
            <dl class="result-score">
              {[near, other(near)].map((side) => (
                <div key={side} class={side === near ? "near" : "far"}>
                  <dt class="unseen">{names[side]}</dt>
                  <dd>{figure(board.stores[side])}</dd>
                </div>
              ))}
            </dl>
          </div>
          <p class="note">{props.cause ?? (ending && narrator.cause(ending))}</p>
          {props.children}
        </div>
        <div class="buttons">{props.buttons}</div>
      </section>
      {won && <Confetti />}
    </>
  );
}
