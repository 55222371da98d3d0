import type { Ending, Motion, Place, Side } from "../../bindings";
import { between, type Point } from "../air";
import type { Cell } from "../cell";
import { Choreography, type MotionOf } from "../choreography";
import { ramp } from "../numbers";
import { rowOf } from "../place";
import { inLane } from "./marks";
import { isChain, passedOver, stepsOf } from "./reading";
import { offerSkip } from "./skip";
import { isLong, tempoOf } from "./tempo";

/** The motions of the rules that Kalah lacks. */
export class Motions extends Choreography {
  private readonly usualBeat = this.beat;
  private tempo = new Map<Motion, number>();
  private passed = new Map<Motion, Place>();
  /** The ending, until it has been called out. */
  private ending?: Ending;
  private claims = false;
  private relays = 0;
  private skipLabel?: HTMLElement;
  /** The store that the seed now being dropped falls through to. */
  private through?: Cell;
  /** When the last seed to fall through reaches its store. */
  private banked = 0;

  override plan(steps: Motion[]) {
    const { root, layout } = this.stage;
    const tempo = tempoOf(steps);
    this.tempo = new Map(steps.map((step, index) => [step, tempo[index] as number]));
    this.passed = passedOver(steps, layout.pits);
    this.ending = stepsOf(steps, "end")[0]?.reason;
    this.claims = stepsOf(steps, "claim").length > 0;
    if (isLong(steps) && !this.timeline.hurried && !root.matches(".example")) {
      this.skipLabel = offerSkip(root, this.timeline);
      this.labelSkip();
    }
    return super.plan(steps);
  }

  protected override step(step: Motion) {
    this.beat = this.usualBeat * (this.tempo.get(step) ?? 1);
    const passed = this.passed.get(step);
    if (passed) this.passOver(this.stage.cell(passed));
    if (!step.kind.startsWith("drop")) this.time = Math.max(this.time, this.banked);
    if (step.kind === "sweep" || step.kind === "end") this.announceEnding();

    if (step.kind === "relay") this.relay(step);
    else if (step.kind === "dropThrough") this.dropThrough(step);
    else if (step.kind === "capture" && isChain(step)) this.chain(step);
    else if (step.kind === "spare") this.spare(step);
    else if (step.kind === "claim") this.claim(step);
    else if (step.kind === "sweep") this.sweepUp(step);
    else super.step(step);
  }

  private relay(step: MotionOf<"relay">) {
    this.relays++;
    this.labelSkip();
    // Quick relays are only counted, or their calls would cover the board.
    if (this.beat > this.usualBeat * 0.6) {
      const { along, across } = this.stage.cell(step.from).spot();
      // Half a pit behind the hand, which it must not hide.
      const spot = inLane(this.stage, { along: along - Math.sign(across) / 2, across });
      this.remark(this.words.call(step), `small ${this.colourOf(step.side)}`, spot);
    }
    super.step(step);
  }

  private labelSkip() {
    const { skipLabel, relays } = this;
    this.timeline.at(this.time, () => {
      if (skipLabel) skipLabel.textContent = this.words.craft?.skip(relays) ?? "";
    });
  }

  /** The hand waits a moment at the pit that gets no seed. */
  private passOver(pit: Cell) {
    this.time += this.beat * 0.6;
    this.decorate(this.time, () => pit.ripple("spared", this.usualBeat * 3.5));
    this.remark(this.words.craft?.passed, "small", pit.spot());
    this.time += this.usualBeat * 1.4;
  }

  private dropThrough(step: MotionOf<"dropThrough">) {
    this.through = this.stage.cell(step.side);
    this.drop(step, step.pit);
    this.through = undefined;
  }

  /** A seed that falls through a pit touches its floor, and leaps on to a store. */
  protected override fly(
    seed: number,
    from: () => Point,
    to: Cell,
    at: number,
    lasts: number,
    arc: number,
  ) {
    const { through, stage, timeline } = this;
    if (!through) return super.fly(seed, from, to, at, lasts, arc);
    const colour = through.near ? "near" : "far";
    let falling: HTMLCanvasElement | undefined;
    this.decorate(at, () => {
      falling = stage.air.loose(seed);
    });
    timeline.during(at, lasts, (share) => {
      if (falling) stage.air.hold(falling, between(from(), to.spot(), ramp(0, 1, share)));
    });
    const touches = at + lasts;
    timeline.at(touches, () => falling && stage.air.letGo(falling));
    this.decorate(touches, () => to.ripple(colour, this.usualBeat * 3));
    this.remark(this.words.craft?.gain(1), `small ${colour}`, to.spot(), touches);
    this.banked = super.fly(seed, () => to.spot(), through, touches, this.usualBeat * 2.2, 1.6);
    return touches;
  }

  /** The pits are taken one after another, back from the last seed. */
  private chain(step: MotionOf<"capture">) {
    const cells = step.places.map((place) => this.stage.cell(place));
    this.report(step);
    let landed = this.time;
    for (const cell of cells) {
      const { time } = this;
      this.decorate(time, () => cell.ripple("captured", this.beat * 3.5));
      const gain = this.words.craft?.gain(this.heap(cell.place).length);
      this.remark(gain, "small captured", cell.spot());
      this.time += this.beat * 1.4;
      this.bank([cell], step.side, this.beat * 2.4, 2.2);
      [landed, this.time] = [this.time, time + this.beat * 2];
    }
    this.announce(this.words.call(step), "captured");
    this.time = landed + this.beat;
  }

  /** The seeds rise as if to be taken, and settle where they were. */
  private spare(step: MotionOf<"spare">) {
    const duration = this.beat * 5;
    this.decorate(this.time, () => {
      for (const cell of step.places.map((place) => this.stage.cell(place))) {
        cell.ripple("spared", duration);
        const transform = ["none", "scale(1.3)", "scale(1.3) rotate(7deg)", "scale(1.3)", "none"];
        cell.canvas.animate({ transform }, { duration, easing: "ease-in-out" });
      }
    });
    this.announce(this.words.call(step), "spared");
    this.report(step);
    this.time += duration;
  }

  /** The owner's marker drops into the claimed pit. */
  private claim(step: MotionOf<"claim">) {
    const pit = this.stage.cell(step.pit);
    const colour = this.colourOf(step.side);
    this.timeline.at(this.time, () => pit.mark("claimed", true));
    this.decorate(this.time, () => {
      pit.ripple(colour, this.beat * 4);
      const frames = { transform: ["scale(1.6)", "none"], opacity: [0, 1] };
      pit.ring.animate(frames, { duration: this.beat * 1.5, easing: "ease-in" });
    });
    this.announce(this.words.call(step), colour);
    this.report(step);
    this.time += this.beat * 4;
  }

  private sweepUp(step: MotionOf<"sweep">) {
    const { across } = this.stage.cell(`${step.side}1`).spot();
    const [gain, colour] = [this.words.craft?.gain(step.seeds), this.colourOf(step.to)];
    this.remark(gain, colour, { along: 0, across }, this.time + this.beat * 2.5);
    super.step(step);
  }

  /** Says why the game is over, and lights what shows it: the full store or the empty row. */
  private announceEnding() {
    const { ending, stage } = this;
    const text = ending && this.words.craft?.ending(ending);
    this.ending = undefined;
    if (!ending || !text) return;
    let lit = stage.cells.filter((cell) => cell.pit);
    if (ending.kind === "targetReached") lit = [stage.cell(ending.side)];
    if (ending.kind === "rowEmpty") {
      lit = rowOf(ending.side, stage.layout.pits).map((place) => stage.cell(place));
    }
    this.time += this.beat * 2;
    this.decorate(this.time, () => {
      for (const cell of lit) cell.ripple("again", this.beat * 5);
    });
    this.timeline.at(this.time, () => this.timeline.hurried || stage.air.hush());
    const colour = "side" in ending ? this.colourOf(ending.side) : "spared";
    this.remark(text, colour, { along: 0, across: 0 }, this.time, 900 + this.beat * 4);
    this.time += this.beat * 5;
  }

  /** A capture that wins a pit is called out as that. Others keep clear of the board's ends. */
  protected override call(step: Motion, kind: string, spot: Point) {
    if (step.kind === "capture" && this.claims) {
      const pit = this.stage.cell(step.places[0] as Place).spot();
      this.remark(this.words.craft?.gain(step.seeds), "small captured", pit);
    } else super.call(step, kind, inLane(this.stage, spot));
  }

  /** A call in the middle of the board, which is made even if the move is hurried. */
  private announce(text: string | undefined, kind: string) {
    const [middle, lasts] = [{ along: 0, across: 0 }, 1100 + this.beat * 3];
    if (!text) return;
    this.timeline.at(
      this.time,
      () => document.hidden || this.stage.air.callOut(text, kind, middle, lasts),
    );
  }

  /** A call that belongs to its moment, and so is left out of a hurried move. */
  private remark(
    text: string | undefined,
    kind: string,
    spot: Point,
    time = this.time,
    lasts = 450 + this.usualBeat * 2,
  ) {
    if (!text) return;
    this.timeline.at(
      time,
      () => this.timeline.hurried || this.stage.air.callOut(text, kind, spot, lasts),
    );
  }

  private colourOf(side: Side) {
    return this.stage.cell(side).near ? "near" : "far";
  }
}
