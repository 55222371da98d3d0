import { blank, element, prefersStillness } from "./dom";
import { type Layout, type Spot, toScreen } from "./layout";
import { mix } from "./numbers";
import { SPRITE_SPAN, type Sprites } from "./sprites";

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

/**
 * Whatever is above the board for a moment. Its canvases are used again and again, because
 * making and dropping a layer for each seed costs more than all the rest of a sowing.
 */
export class Air {
  readonly root = element("div", "board-air");
  readonly hand = element("canvas", "board-hand", this.root);
  private readonly spare: HTMLCanvasElement[] = [];
  private readonly flying = new Set<HTMLCanvasElement>();

  constructor(private readonly stage: { layout: Layout; sprites: Sprites }) {
    this.root.setAttribute("aria-hidden", "true");
    // A canvas starts 300 pixels wide, enough to stick out of a phone and widen its page.
    this.hand.width = this.hand.height = 0;
  }

  /** One seed, free of any hollow, until it is let go. */
  loose(seed: number) {
    const { layout, sprites } = this.stage;
    const canvas = this.spare.pop() ?? element("canvas", "board-seed", this.root);
    const sprite = sprites(seed);
    blank(canvas, sprite.width, sprite.height).drawImage(sprite, 0, 0);
    canvas.style.width = `calc(var(--pitch) * ${layout.seedRadius * SPRITE_SPAN})`;
    return this.take(canvas);
  }

  take(canvas: HTMLCanvasElement) {
    this.flying.add(canvas);
    canvas.classList.add("board-flying");
    return canvas;
  }

  /** It is placed anew on each frame, so it follows a resize. */
  hold(held: HTMLCanvasElement, point: Point) {
    if (!this.flying.has(held)) return;
    const { layout } = this.stage;
    const { x, y } = toScreen(layout, point);
    const height = point.height ?? 0;
    const top = y - height * RISE * layout.pitch;
    const scale = 1 + height * GROWTH;
    held.style.transform = `translate(${x}px,${top}px) translate(-50%,-50%) scale(${scale})`;
  }

  letGo(canvas: HTMLCanvasElement) {
    canvas.classList.remove("board-flying");
    canvas.style.cssText = "";
    if (this.flying.delete(canvas) && canvas !== this.hand) this.spare.push(canvas);
  }

  /** Lets go of everything, and keeps only the seeds' canvases that the next sowing needs. */
  clear() {
    for (const canvas of this.flying) this.letGo(canvas);
    for (const canvas of this.spare.splice(2)) canvas.remove();
  }

  /** A word or two that pops up over the board and fades. */
  callOut(text: string, kind: string, spot: Spot, duration: number) {
    const anchor = element("div", "board-call", this.root);
    const { x, y } = toScreen({ ...this.stage.layout, pitch: 1 }, spot);
    anchor.style.transform = `translate(calc(var(--pitch) * ${x}), calc(var(--pitch) * ${y}))`;
    const call = element("span", kind, anchor);
    call.textContent = text;
    const opacity = [0, 1, 1, 1, 1, 1, 0];
    const transform = ["scale(.6)", "scale(1.08)", "none", "none", "none", "none", "scale(.94)"];
    const frames = prefersStillness() ? { opacity } : { opacity, transform };
    call.animate(frames, duration).onfinish = () => anchor.remove();
  }

  hush() {
    for (const call of this.root.querySelectorAll(".board-call")) call.remove();
  }
}
