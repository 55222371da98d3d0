import { carver } from "./carve";
import { blank, density, element, position } from "./dom";
import { type Layout, slabBox, toScreen } from "./layout";
import { type Finish, SETTINGS, type Setting } from "./settings";

const DRAFT_PIXELS = 40_000;
const MOST_PIXELS = 3_000_000;
const SLICE_MILLISECONDS = 5;
const KEPT = 4;
const ARROW = "M-7-9l16 9-16 9 4-9z";

/** The last few finished pictures, so that coming back to a screen paints nothing anew. */
const finished = new Map<string, ImageData>();

/** The board without its seeds: a rough picture at once, then a sharp one made in slices. */
export class Slab {
  private readonly shadow: HTMLElement;
  private readonly canvas: HTMLCanvasElement;
  private timer = 0;

  constructor(parent: HTMLElement) {
    this.shadow = element("div", "slab", parent);
    this.canvas = element("canvas", "slab-face", parent);
  }

  paint(layout: Layout, setting: Setting, race: boolean) {
    this.stop();
    const finish: Finish = SETTINGS[setting];
    const box = slabBox(layout);
    position(this.shadow, box);
    position(this.canvas, box);
    this.shadow.style.borderRadius = `${finish.corner * layout.pitch}px`;

    const imageOf = (pixels: number) => {
      const scale = Math.min(density(), Math.sqrt(pixels / (box.width * box.height)));
      return new ImageData(Math.ceil(box.width * scale), Math.ceil(box.height * scale));
    };
    const present = (image: ImageData, sharp: boolean) => {
      const context = blank(this.canvas, image.width, image.height);
      context.putImageData(image, 0, 0);
      context.scale(image.width / box.width, image.height / box.height);
      context.translate(-box.left, -box.top);
      decorate(context, layout, finish, race);
      this.canvas.classList.toggle("draft", !sharp);
    };

    const key = JSON.stringify([layout, setting, race, density()]);
    const kept = finished.get(key);
    if (kept) return present(kept, true);

    const draft = imageOf(DRAFT_PIXELS);
    const carveDraft = carver(draft, layout, finish, race);
    for (let row = 0; row < draft.height; row++) carveDraft(row);
    present(draft, false);

    // The wait lets the first frame out, and spares a window that is still being resized.
    this.timer = window.setTimeout(() => {
      const image = imageOf(MOST_PIXELS);
      this.inSlices(image.height, carver(image, layout, finish, race), () => {
        finished.set(key, image);
        for (const old of [...finished.keys()].slice(0, -KEPT)) finished.delete(old);
        present(image, true);
      });
    }, 30);
  }

  stop() {
    clearTimeout(this.timer);
  }

  private inSlices(rows: number, carve: (row: number) => void, done: () => void, row = 0) {
    const until = performance.now() + SLICE_MILLISECONDS;
    let next = row;
    while (next < rows && performance.now() < until) carve(next++);
    if (next === rows) done();
    else this.timer = window.setTimeout(() => this.inSlices(rows, carve, done, next));
  }
}

/** Inlays the motif down the middle and, in a race, the arrows that show the way of sowing. */
function decorate(
  context: CanvasRenderingContext2D,
  layout: Layout,
  finish: Finish,
  race: boolean,
) {
  const inlay = (shape: string, along: number, across: number, size: number, turns: number) => {
    const path = new Path2D(shape);
    const { x, y } = toScreen(layout, { along, across });
    const cut = layout.pitch * 0.007;
    const coats = { "#0007": -cut, "#fff3": cut, [finish.inlay]: 0 };
    for (const [colour, shift] of Object.entries(coats)) {
      context.save();
      context.translate(x + shift / 2, y + shift);
      context.rotate(Math.PI * (turns + (layout.upright ? 0.5 : 0)));
      context.scale((layout.pitch * size) / 100, (layout.pitch * size) / 100);
      context.fillStyle = colour;
      context.fill(path, "evenodd");
      context.restore();
    }
  };
  for (let gap = 1; gap < layout.pits; gap++) {
    const along = gap - layout.pits / 2;
    inlay(finish.motif, along, 0, 1, 0);
    if (!race) continue;
    const { across, size } = layout.badge;
    inlay(ARROW, along, across, size * 2.6, 0);
    inlay(ARROW, along, -across, size * 2.6, 1);
  }
}
