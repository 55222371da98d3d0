import type { Motion, Place, Side } from "../bindings";
import { between, type Point } from "./air";
import type { Cell } from "./cell";
import { prefersStillness } from "./dom";
import { ramp } from "./numbers";
import { rowOf } from "./place";
import type { Speed, Surface, Words } from "./scene";
import { Timeline } from "./timeline";

/** Milliseconds from one seed's fall to the next. Every other motion is counted in these beats. */
const BEATS: Record<Speed, number> = { slow: 380, normal: 220, fast: 110, instant: 0 };

/** A hand that holds more looks no fuller. */
const HANDFUL = 12;

export type MotionOf<Kind> = Extract<Motion, { kind: Kind }>;

/** Turns steps into a timeline that moves the stage's seeds. */
export class Choreography {
  readonly timeline = new Timeline();
  protected beat: number;
  protected readonly still = prefersStillness();
  /** Where the seeds will be at `time`, the moment planned so far. */
  private readonly heaps: Map<Place, number[]>;
  protected time = 0;
  private hand?: { from: Cell; seeds: number[]; at: () => Point };

  constructor(
    protected readonly stage: Surface,
    speed: Speed,
    protected readonly words: Words,
    private readonly onStep: (step: Motion) => void,
    /** The pit whose seeds a tap has raised already. */
    private readonly raised?: Place,
  ) {
    this.beat = BEATS[speed];
    this.timeline.hurried = speed === "instant" || document.hidden;
    this.heaps = new Map(stage.cells.map((cell) => [cell.place, [...cell.seeds]]));
  }

  plan(steps: Motion[]) {
    for (const step of steps) this.step(step);
    this.timeline.at(this.time, () => {});
    return this.timeline;
  }

  protected step(step: Motion) {
    if (step.kind === "lift" || step.kind === "relay") this.lift(step);
    else if (step.kind === "drop") this.drop(step, step.to);
    else if (step.kind === "capture") this.capture(step);
    else if (step.kind === "sweep") this.sweep(step);
    else if (step.kind === "freeTurn") this.freeTurn(step);
    else if (step.kind === "skip") this.skip(step);
    else this.report(step);
  }

  private lift(step: MotionOf<"lift" | "relay">) {
    const from = this.stage.cell(step.from);
    const heap = this.heap(step.from);
    const seeds = heap.splice(heap.length - step.seeds);
    const staying = [...heap];
    const { air } = this.stage;
    const at = () => ({ ...from.spot(), height: 1 });
    const raised = this.time === 0 && this.raised === step.from;
    if (this.time > 0) this.time += this.beat;
    this.hand = { from, seeds, at };
    const lifted = seeds.slice(0, HANDFUL);
    this.timeline.at(this.time, () => {
      from.seeds = staying;
      from.draw();
      from.mark("raised", false);
    });
    this.decorate(this.time, () => {
      from.paintHeap(air.take(air.hand), lifted);
      air.hand.classList.toggle("far", !from.near);
      if (!raised) from.ripple("lifted", this.beat * 2.5);
    });
    this.report(step);
    const duration = this.beat * (raised ? 0.3 : 1.4);
    this.moveHand(duration, (share) => ({
      ...from.spot(),
      height: raised ? 1 : ramp(0, 0.6, share),
    }));
    this.time += duration;
  }

  /** The hand goes on to the next place while the seed that it let go is still falling. */
  protected drop(step: Motion, place: Place) {
    const { hand } = this;
    const seed = hand?.seeds.pop();
    if (!hand || seed === undefined) return;
    const to = this.stage.cell(place);
    const before = hand.at;
    // It keeps toward the middle of the board, so as not to hide the pit.
    const over = () => ({ ...to.spot(), across: to.spot().across * 0.42, height: 1 });
    const path = (share: number) => between(before(), over(), (share + ramp(0, 1, share)) / 2);
    hand.at = over;
    this.moveHand(this.beat, path);

    const left = [...hand.seeds];
    const inHand = () => {
      const [point, middle, slot] = [
        path(0.5),
        hand.from.spot(),
        hand.from.spot(left.length % HANDFUL),
      ];
      point.along += (slot.along - middle.along) * 1.2;
      point.across += (slot.across - middle.across) * 1.2;
      return point;
    };
    const released = this.time + this.beat * 0.5;
    const { air } = this.stage;
    this.decorate(released, () => {
      if (left.length === 0) air.letGo(air.hand);
      else if (left.length < HANDFUL) hand.from.paintHeap(air.hand, left);
    });
    const landed = this.fly(seed, inHand, to, released, this.beat * 0.85, 0.3);
    this.report(step, landed);
    this.time = left.length ? this.time + this.beat : landed;
  }

  /** The pits flare, then their seeds leap to the store. */
  private capture(step: MotionOf<"capture">) {
    const cells = step.places.map((place) => this.stage.cell(place));
    this.decorate(this.time, () => {
      for (const cell of cells) cell.ripple("captured", this.beat * 3.5);
    });
    const middle = { along: cells[0]?.spot().along ?? 0, across: 0 };
    this.call(step, "captured", middle);
    this.report(step);
    this.time += this.beat * 2;
    this.bank(cells, step.side, this.beat * 2.4, 2.2);
  }

  /** The row slides into a store, nearest pit first. */
  private sweep(step: MotionOf<"sweep">) {
    const row = rowOf(step.side, this.stage.layout.pits).map((place) => this.stage.cell(place));
    this.time += this.beat * 1.5;
    const full = row.filter((cell) => this.heap(cell.place).length);
    // A row's last pit lies beside its own store, and its first beside the other.
    if (step.to === step.side) full.reverse();
    this.decorate(this.time, () => {
      for (const cell of full) cell.ripple("lifted", this.beat * 3);
    });
    this.report(step);
    this.time += this.beat;
    this.bank(full, step.to, this.beat * 3, 0.3);
  }

  private freeTurn(step: MotionOf<"freeTurn">) {
    const store = this.stage.cell(step.side);
    this.decorate(this.time, () => store.ripple("again", this.beat * 3.5));
    const along = Math.sign(store.spot().along) * Math.max(0, this.stage.layout.pits / 2 - 0.8);
    this.call(step, store.near ? "again near" : "again far", { along, across: 0 });
    this.report(step);
    this.time += this.beat;
  }

  private skip(step: MotionOf<"skip">) {
    const { across } = this.stage.cell(`${step.side}1`).spot();
    this.call(step, "skipped", { along: 0, across });
    this.report(step);
    this.time += this.beat * 3;
  }

  /** Sends all the seeds of `cells` to `side`'s store, one close behind another. */
  protected bank(cells: Cell[], side: Side, flight: number, arc: number) {
    const total = cells.reduce((sum, cell) => sum + this.heap(cell.place).length, 0);
    const gap = this.beat * Math.min(0.3, 5 / total);
    let leaves = this.time;
    for (const cell of cells) {
      for (const [index, seed] of [...this.heap(cell.place).splice(0).entries()].reverse()) {
        this.timeline.at(leaves, () => {
          cell.seeds.pop();
          this.redraw(cell);
        });
        this.time = this.fly(
          seed,
          () => cell.spot(index),
          this.stage.cell(side),
          leaves,
          flight,
          arc,
        );
        leaves += gap;
      }
    }
  }

  /** Plans one seed's way to the top of `to`'s heap, and returns when it lands. */
  protected fly(seed: number, from: () => Point, to: Cell, at: number, lasts: number, arc: number) {
    const index = this.heap(to.place).push(seed) - 1;
    let flying: HTMLCanvasElement | undefined;
    this.decorate(at, () => {
      flying = this.stage.air.loose(seed);
    });
    this.timeline.during(at, lasts, (share) => {
      const point = between(from(), to.spot(index), (share + 2 * ramp(0, 1, share)) / 3);
      point.height += arc * 4 * share * (1 - share);
      if (flying) this.stage.air.hold(flying, point);
    });
    this.timeline.at(at + lasts, () => {
      if (flying) this.stage.air.letGo(flying);
      to.seeds.push(seed);
      this.redraw(to);
    });
    return at + lasts;
  }

  /** When hurried, the board draws each cell once at the end instead. */
  private redraw(cell: Cell) {
    if (!this.timeline.hurried) cell.draw();
  }

  private moveHand(duration: number, path: (share: number) => Point) {
    const { air } = this.stage;
    this.timeline.during(this.time, duration, (share) => air.hold(air.hand, path(share)));
  }

  /** A motion that is left out when hurried, or when the player has asked for less. */
  protected decorate(time: number, run: () => void) {
    this.timeline.at(time, () => this.still || this.timeline.hurried || run());
  }

  protected call(step: Motion, kind: string, spot: Point) {
    const text = this.words.call(step);
    if (!text) return;
    const lasts = 900 + this.beat * 2;
    this.timeline.at(
      this.time,
      () => document.hidden || this.stage.air.callOut(text, kind, spot, lasts),
    );
  }

  protected report(step: Motion, time = this.time) {
    this.timeline.at(time, () => this.onStep(step));
  }

  protected heap(place: Place) {
    return this.heaps.get(place) ?? [];
  }
}
