import type { Place } from "../bindings";
import { blank, contextOf, density, element, position } from "./dom";
import { type Heap, heapIn } from "./heap";
import {
  around,
  cellOf,
  EDGING,
  hollowOf,
  type Layout,
  onSide,
  type Spot,
  toBox,
  toScreen,
} from "./layout";
import { pitOf } from "./place";
import { Progress } from "./progress";
import { SPRITE_SPAN, type Sprites } from "./sprites";

/** A number that reads as another from across the board. */
const TURNABLE = /^[01689]*[69][01689]*$/;

/** One pit or store: its element, its seeds, and the number shown for them. */
export class Cell {
  readonly root: HTMLElement;
  readonly pit: number;
  /** The seeds lying here, lowest first. A seed's number picks its picture. */
  seeds: number[] = [];
  readonly ring: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  private readonly badge: HTMLElement;
  private readonly name: HTMLElement;
  private readonly count: HTMLElement;
  private readonly tag: HTMLElement;
  private readonly numeral: HTMLElement;
  private readonly progress?: Progress;
  private fitted?: { layout: Layout; sprites: Sprites; heap: Heap };
  private drawn?: number[];

  constructor(
    readonly place: Place,
    readonly near: boolean,
    button: boolean,
    private readonly marked: boolean,
    private readonly target: number | null,
  ) {
    this.pit = pitOf(place);
    const kind = this.pit ? "pit" : "store";
    this.root = element(button ? "button" : "div", `cell ${kind} ${near ? "near" : "far"}`);
    this.root.setAttribute(button ? "type" : "role", button ? "button" : "img");
    if (marked) this.root.dataset[kind] = place;
    if (!this.pit && target) this.progress = new Progress(this.root, target);
    this.ring = element("span", "cell-ring", this.root);
    this.canvas = element("canvas", "cell-seeds", this.root);
    this.badge = element("span", this.pit ? "cell-badge" : "cell-plaque", this.root);
    this.name = element("span", "cell-name", this.pit ? undefined : this.badge);
    this.count = element("span", "cell-count", this.badge);
    this.tag = element("span", "cell-tag", this.root);
    this.numeral = element("span", "cell-numeral", this.pit ? this.root : undefined);
    this.numeral.dataset.text = `${this.pit}`;
    if (this.progress) this.count.dataset.target = `${this.target}`;
  }

  fit(layout: Layout, sprites: Sprites, heapOf = heapIn) {
    const hollow = hollowOf(layout, this.near, this.pit);
    const box = toBox(layout, cellOf(layout, this.near, this.pit));
    const variety = this.pit * 17 + (this.near ? 1000 : 2000);
    this.fitted = { layout, sprites, heap: heapOf(hollow, layout.seedRadius, variety) };
    position(this.root, box);
    position(this.ring, toBox(layout, around(hollow, EDGING)), box);
    position(this.canvas, toBox(layout, around(hollow, EDGING)), box);
    this.progress?.fit(layout, hollow, this.near, box);

    const { along, across, radius, reach } = hollowOf(layout, true, this.pit);
    const { size } = layout.badge;
    const badge = { along, across: layout.badge.across, length: size, width: size };
    position(this.badge, toBox(layout, onSide(this.near, this.pit ? badge : layout.plaque)), box);
    const pin = (target: HTMLElement, across: number) => {
      const { x, y } = toScreen(layout, onSide(this.near, { along, across }));
      target.style.left = `${x - box.left}px`;
      target.style.top = `${y - box.top}px`;
    };
    pin(this.tag, across - reach - radius);
    pin(this.numeral, layout.numeral.across);
    this.drawn = undefined;
    this.draw();
  }

  /** Shows `seeds` and their number. Seeds that are painted already are not painted again. */
  draw() {
    const { seeds, drawn } = this;
    const kept = drawn?.every((seed, index) => seed === seeds[index]) ? drawn.length : 0;
    if (drawn?.length === kept && seeds.length === kept) return;
    this.drawn = [...seeds];
    if (this.marked) this.root.dataset.count = `${seeds.length}`;
    this.root.classList.toggle("bare", seeds.length === 0);
    this.count.textContent = `${seeds.length}`;
    this.count.classList.toggle("turnable", TURNABLE.test(`${seeds.length}`));
    this.progress?.show(seeds.length);
    this.mark("odd", seeds.length % 2 === 1);
    this.paintHeap(this.canvas, seeds, this.fitted?.heap.shifts ? 0 : kept);
  }

  /** Paints `seeds` as they would lie here, over the first `kept`, and sizes `canvas` to match. */
  paintHeap(canvas: HTMLCanvasElement, seeds: number[], kept = 0) {
    if (!this.fitted) return;
    const { layout, sprites, heap } = this.fitted;
    const { width, height } = toBox(layout, around(hollowOf(layout, true, this.pit), EDGING));
    canvas.style.width = `${width}px`;
    canvas.style.height = `${height}px`;
    const context = kept ? contextOf(canvas) : blank(canvas, width * density(), height * density());
    context.setTransform(canvas.width / width, 0, 0, canvas.height / height, 0, 0);
    for (const [index, seed] of [...seeds.entries()].slice(kept)) {
      const slot = heap(index, seeds.length);
      const { x, y } = toScreen(layout, slot);
      const nearer = 1 + Math.min(slot.height, 4) * 0.012;
      const side = layout.seedRadius * layout.pitch * SPRITE_SPAN * nearer;
      context.drawImage(sprites(seed), x + (width - side) / 2, y + (height - side) / 2, side, side);
    }
  }

  /** The middle of the hollow, or where its seed number `index` lies. */
  spot(index?: number): Spot {
    if (!this.fitted) return { along: 0, across: 0 };
    const { along, across } = hollowOf(this.fitted.layout, this.near, this.pit);
    if (index === undefined) return { along, across };
    const slot = this.fitted.heap(index);
    return { along: along + slot.along, across: across + slot.across };
  }

  setName(name: string) {
    this.name.textContent = name;
  }

  setTag(text: string, tone: string) {
    // Drawn by the style sheet: the accessible name already says it.
    this.tag.dataset.text = text;
    this.tag.dataset.tone = tone;
  }

  mark(name: string, on: boolean) {
    this.root.classList.toggle(name, on);
  }

  /** A ring that spreads from the hollow and fades. */
  ripple(tone: string, duration: number) {
    const ripple = element("span", `cell-ripple ${tone}`, this.root);
    ripple.style.cssText = this.ring.style.cssText;
    const frames = { transform: ["none", "scale(1.2)"], opacity: [1, 0.9, 0] };
    ripple.animate(frames, { duration, easing: "ease-out" }).onfinish = () => ripple.remove();
  }
}
