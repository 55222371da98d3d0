/**
 * Celebrations. They come only for a game that has just ended in sight, never under reduced motion,
 * and any tap or key ends them. They are decoration: the result card says all that they show.
 */

import "./moments.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { prefersStillness } from "../board/dom";
import { randomFrom } from "../board/numbers";
import { holdTaps, screenChanged } from "../platform/taps";
import { endedInSight } from "./director";

/** A run of wins or of days that is worth a fanfare. */
export function isMilestone(streak: number): boolean {
  return streak === 3 || (streak > 0 && streak % 5 === 0);
}

function useMoment(millis: number, skippedBy: string[]): [isOn: boolean, end: () => void] {
  const [isOn, setOn] = useState(() => endedInSight() && !prefersStillness());
  const end = () => setOn(false);
  useLayoutEffect(() => {
    if (!isOn) return;
    const timer = setTimeout(end, millis);
    for (const event of skippedBy) addEventListener(event, end, true);
    return () => {
      clearTimeout(timer);
      for (const event of skippedBy) removeEventListener(event, end, true);
    };
  }, [isOn]);
  return [isOn, end];
}

const random = randomFrom(5);
const SEEDS = Array.from({ length: 40 }, (_, index) => ({
  "--hue": [4, 42, 105, 180, 24][index % 5],
  "--across": `${random() * 150 - 75}vw`,
  "--height": `${-40 - random() * 55}vh`,
  "--wait": `${random() * 400}ms`,
}));

/** For any win: seeds thrown in the air. Taps pass through them. */
export function Confetti(): JSX.Element | null {
  const [isOn] = useMoment(2400, ["pointerdown", "keydown"]);
  if (!isOn) return null;
  return (
    <div class="confetti" aria-hidden="true">
      {SEEDS.map((style, index) => (
        <i key={index} style={style} />
      ))}
    </div>
  );
}

interface FanfareProps {
  title: string;
  /** A face or an emblem, which is shown large. */
  art: ComponentChildren;
  children?: ComponentChildren;
}

/** For something rarer than a win. It takes the whole screen, and the tap that skips it. */
export function Fanfare({ title, art, children }: FanfareProps): JSX.Element | null {
  const [isOn, end] = useMoment(2800, ["keydown"]);
  const cover = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (!isOn) return;
    holdTaps(cover.current);
    return () => {
      // A tap that was meant to skip it must not press what lies beneath.
      screenChanged();
      holdTaps(document.querySelector("main"));
    };
  }, [isOn]);
  if (!isOn) return null;
  return (
    <button
      ref={cover}
      type="button"
      class="fanfare"
      aria-hidden="true"
      tabIndex={-1}
      onClick={end}
    >
      <span class="fanfare-art">{art}</span>
      <b>{title}</b>
      {children}
    </button>
  );
}
