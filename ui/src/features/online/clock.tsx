import "./clock.css";
import type { JSX } from "preact";
import { useEffect, useReducer } from "preact/hooks";
import type { MatchView, Side } from "../../bindings";
import { minutes, t } from "../../strings";

const LOW_SECONDS = 20;

/** The time, with the component drawn again after `millis`, or never for null. */
export function useNow(millis: number | null): number {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const timer = millis === null ? undefined : setTimeout(redraw, millis);
    return () => clearTimeout(timer);
  });
  return Date.now();
}

/** The whole seconds left of `millis` that start to run at the time `from`, or never for null. */
export function useCountdown(millis: number, from: number | null): number {
  const now = Date.now();
  const left = Math.max(0, from === null ? millis : Math.min(millis, from + millis - now));
  useNow(from === null || left === 0 ? null : Math.max(0, from - now) + (left % 1000 || 1000));
  return Math.ceil(left / 1000);
}

/** It only shows the time: the server says when that has run out. */
export function Clock({ match, side }: { match: MatchView; side: Side }): JSX.Element {
  const { game, heardAt, onTheClock, clocksHeld } = match;
  const runs = onTheClock === side;
  const { clockMillis } = side === "s" ? game.you : game.rival;
  const seconds = useCountdown(clockMillis, runs ? heardAt + game.clockDelayMillis : null);
  const low = runs && seconds <= LOW_SECONDS;
  return (
    <p
      class={`clock clock-${side}${runs ? " runs" : ""}${low ? " low" : ""}`}
      data-held={clocksHeld ? "" : undefined}
    >
      <span class="unseen">{t("clock-of", { side })}</span>
      <span role="timer">{minutes(seconds)}</span>
      <span class="unseen" role="alert">
        {low && side === "s" && t("clock-low")}
      </span>
    </p>
  );
}
