import { carve } from "./carve";
import { decorate } from "./decorate";
import { blank, density, element, position } from "./dom";
import type { Finish } from "./finishes";
import { lastSlab, remember } from "./last-slab";
import { type Layout, slabBox } from "./layout";
import { css } from "./numbers";

const MOST_PIXELS = 2_500_000;
const SLICE_MILLISECONDS = 5;
/** Pictures of up to so many pixels are small, and a screen may show a dozen. */
const SMALL_PIXELS = 150_000;
const KEPT = { small: 24, large: 3 };
/** A store that never answers must not keep the board away. */
const PATIENCE_MILLISECONDS = 1500;

/** The last few finished pictures, so that coming back to a screen carves nothing anew. */
const finished = new Map<string, ImageData>();
let remembered = "";
let hasLaunchedBefore = false;

const sizeOf = ({ width, height }: ImageData) =>
  width * height > SMALL_PIXELS ? "large" : "small";

function forgetOldest(size: keyof typeof KEPT): void {
  const alike = [...finished].filter(([, image]) => sizeOf(image) === size);
  for (const [key] of alike.slice(0, -KEPT[size])) finished.delete(key);
}

/** Await it before the first board is shown, and that board is finished in its first frame. */
export async function recallSlab(): Promise<void> {
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const last = await Promise.race([lastSlab, late]);
  if (!last) return;
  hasLaunchedBefore = true;
  remembered = last.key;
  finished.set(last.key, last.image);
}

interface Markings {
  hasTarget: boolean;
  hasArrows: boolean;
}

/** Carves and inlays a slab, with a pause after each line. */
function* picture(
  layout: Layout,
  finish: Finish,
  { hasTarget, hasArrows }: Markings,
  done: (image: ImageData) => void,
) {
  const box = slabBox(layout);
  const scale = Math.min(density(), Math.sqrt(MOST_PIXELS / (box.width * box.height)));
  const [width, height] = [Math.round(box.width * scale), Math.round(box.height * scale)];
  const image = new ImageData(width, height);
  yield* carve(image, layout, finish, hasTarget);
  const context = blank(element("canvas", ""), width, height);
  context.putImageData(image, 0, 0);
  context.scale(width / box.width, height / box.height);
  context.translate(-box.left, -box.top);
  finish.ornament?.(context, layout);
  decorate(context, layout, finish, hasArrows);
  done(context.getImageData(0, 0, width, height));
}

/**
 * The board without its seeds. Carving it takes many frames' time, so it is done in slices while
 * the style sheet shows a plain board, or the last picture if only the size has changed.
 */
export class Slab {
  private readonly block: HTMLElement;
  private readonly canvas: HTMLCanvasElement;
  /** Unlike a timer's, a message's turn comes without a wait of 4 ms. */
  private readonly turns = new MessageChannel();
  private frame = 0;
  private timer = 0;
  private shown = "";

  constructor(
    private readonly parent: HTMLElement,
    private readonly example: boolean,
  ) {
    this.block = element("div", "slab", parent);
    this.canvas = element("canvas", "slab-face", parent);
  }

  paint(layout: Layout, name: string, finish: Finish, markings: Markings) {
    this.stop();
    const { parent, canvas, block } = this;
    const box = slabBox(layout);
    position(block, box);
    position(canvas, box);
    block.style.borderRadius = `${finish.corner * layout.pitch}px`;
    parent.style.setProperty("--plain", css(finish.tones[1]));
    parent.style.setProperty("--inlay", finish.inlay);
    parent.style.setProperty("--hollow", css((finish.lining ?? finish.tones)[1], 0.65));

    const shape = JSON.stringify([
      layout.pits,
      layout.upright,
      Math.round(layout.halfWidth * 4),
      name,
      markings,
    ]);
    const key = JSON.stringify([layout, name, markings, density()]);
    const present = (image: ImageData) => {
      blank(canvas, image.width, image.height).putImageData(image, 0, 0);
      this.shown = shape;
      parent.classList.remove("plain");
      canvas.classList.remove("draft");
      if (!this.example && key !== remembered) remember({ key, image });
      if (!this.example) remembered = key;
    };
    // A game's own board has no plain likeness, so it comes finished.
    const comesFinished = finish.ornament
      ? !this.shown.includes(name)
      : hasLaunchedBefore && !this.shown;
    const mayWait = this.example || !comesFinished;
    const kept = finished.get(key);
    if (kept) return present(kept);

    const work = picture(layout, finish, markings, (image) => {
      finished.set(key, image);
      forgetOldest(sizeOf(image));
      present(image);
    });
    // A launch at a new size or on another board is slower, rather than plain.
    if (!mayWait) return void [...work];
    parent.classList.toggle("plain", shape !== this.shown);
    canvas.classList.add("draft");
    this.afterNextFrame(() => this.inSlices(work));
  }

  destroy() {
    this.stop();
    this.turns.port1.close();
  }

  /** Lets the plain board out first, and spares a window that is hidden or being resized. */
  private afterNextFrame(run: () => void) {
    this.frame = requestAnimationFrame(() => {
      this.timer = window.setTimeout(run, 30);
    });
  }

  private stop() {
    cancelAnimationFrame(this.frame);
    clearTimeout(this.timer);
    this.turns.port1.onmessage = null;
  }

  private inSlices(work: Iterator<unknown>) {
    const slice = () => {
      const until = performance.now() + SLICE_MILLISECONDS;
      while (performance.now() < until) {
        if (work.next().done) return this.stop();
      }
      this.turns.port2.postMessage(0);
    };
    this.turns.port1.onmessage = slice;
    slice();
  }
}
