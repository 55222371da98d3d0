import { carve } from "./carve";
import { decorate } from "./decorate";
import { blank, density, element, position } from "./dom";
import { type Layout, slabBox } from "./layout";
import { css } from "./numbers";
import { type Finish, SETTINGS, type Setting } from "./settings";

const MOST_PIXELS = 2_500_000;
const SLICE_MILLISECONDS = 5;
const KEPT = 3;

/** The last few finished pictures, so that coming back to a screen carves nothing anew. */
const finished = new Map<string, ImageData>();

/**
 * The board without its seeds. Carving it takes many frames' time, so it is done in slices while
 * the style sheet shows a plain board, or the last picture if only the size has changed.
 */
export class Slab {
  private readonly shadow: HTMLElement;
  private readonly canvas: HTMLCanvasElement;
  /** Unlike a timer's, a message's turn comes without a wait of 4 ms. */
  private readonly turns = new MessageChannel();
  private frame = 0;
  private timer = 0;
  private shown = "";

  constructor(private readonly parent: HTMLElement) {
    this.shadow = element("div", "slab", parent);
    this.canvas = element("canvas", "slab-face", parent);
  }

  paint(layout: Layout, setting: Setting, race: boolean) {
    this.stop();
    const { parent, canvas, shadow } = this;
    const finish: Finish = SETTINGS[setting];
    const box = slabBox(layout);
    position(shadow, box);
    position(canvas, box);
    shadow.style.borderRadius = `${finish.corner * layout.pitch}px`;
    parent.style.setProperty("--plain", css(finish.tones[1]));
    parent.style.setProperty("--hollow", css((finish.lining ?? finish.tones)[1], 0.65));

    const shape = `${[layout.pits, layout.upright, Math.round(layout.halfWidth * 4), setting, race]}`;
    const present = (image: ImageData) => {
      const context = blank(canvas, image.width, image.height);
      context.putImageData(image, 0, 0);
      context.scale(image.width / box.width, image.height / box.height);
      context.translate(-box.left, -box.top);
      decorate(context, layout, finish, race);
      this.shown = shape;
      parent.classList.remove("plain");
      canvas.classList.remove("draft");
    };
    const key = JSON.stringify([layout, setting, race, density()]);
    const kept = finished.get(key);
    if (kept) return present(kept);

    parent.classList.toggle("plain", shape !== this.shown);
    canvas.classList.add("draft");
    this.afterNextFrame(() => {
      const scale = Math.min(density(), Math.sqrt(MOST_PIXELS / (box.width * box.height)));
      const image = new ImageData(Math.round(box.width * scale), Math.round(box.height * scale));
      this.inSlices(carve(image, layout, finish, race), () => {
        finished.set(key, image);
        for (const old of [...finished.keys()].slice(0, -KEPT)) finished.delete(old);
        present(image);
      });
    });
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

  private inSlices(work: Iterator<unknown>, done: () => void) {
    const slice = () => {
      const until = performance.now() + SLICE_MILLISECONDS;
      while (performance.now() < until) {
        if (!work.next().done) continue;
        this.stop();
        return done();
      }
      this.turns.port2.postMessage(0);
    };
    this.turns.port1.onmessage = slice;
    slice();
  }
}
