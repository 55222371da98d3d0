import { SPRITE_SPAN } from "./counters";
import { blank, element, prefersStillness } from "./dom";
import { type Spot, toScreen } from "./layout";
import { mix } from "./numbers";
import type { Stage } from "./stage";

/** A spot and a height over it: 0 on the board, 1 in the hand. */
export interface Point extends Spot {
  height?: number;
}

export const between = (from: Point, to: Point, share: number): Required<Point> => ({
  along: mix(from.along, to.along, share),
  across: mix(from.across, to.across, share),
  height: mix(from.height ?? 0, to.height ?? 0, share),
});

/** The style sheet raises a tapped pit's seeds by the same two amounts. */
const GROWTH = 0.2;
const RISE = 0.12;

/** Moves something in the air. It is placed anew on each frame, so it follows a resize. */
export function hold(stage: Stage, held: HTMLElement, point: Point) {
  const { x, y } = toScreen(stage.layout, point);
  const height = point.height ?? 0;
  const top = y - height * RISE * stage.layout.pitch;
  const scale = 1 + height * GROWTH;
  held.style.transform = `translate(${x}px,${top}px) translate(-50%,-50%) scale(${scale})`;
}

/** One seed, free of any hollow. */
export function looseSeed(stage: Stage, seed: number) {
  const canvas = element("canvas", "board-flying", stage.air);
  const sprite = stage.sprites(seed);
  blank(canvas, sprite.width, sprite.height).drawImage(sprite, 0, 0);
  canvas.style.width = `calc(var(--pitch) * ${stage.layout.seedRadius * SPRITE_SPAN})`;
  return canvas;
}

/** A word or two that pops up over the board and fades. */
export function callOut(stage: Stage, text: string, kind: string, spot: Spot, duration: number) {
  const anchor = element("div", "board-call", stage.air);
  const { x, y } = toScreen(stage.layout, spot);
  anchor.style.transform = `translate(${x}px,${y}px)`;
  const call = element("span", kind, anchor);
  call.textContent = text;
  const opacity = [0, 1, 1, 1, 1, 1, 0];
  const transform = ["scale(.6)", "scale(1.08)", "none", "none", "none", "none", "scale(.94)"];
  const frames = prefersStillness() ? { opacity } : { opacity, transform };
  call.animate(frames, duration).onfinish = () => anchor.remove();
}
