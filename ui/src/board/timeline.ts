/** Things to do at set times and motions between them, run by elapsed time, not by frames. */
export class Timeline {
  /** True once the rest is being run at once, when nothing is worth drawing. */
  hurried = false;
  /** True if the player asked for that. */
  skipped = false;
  /** Clears up, however the timeline ends. */
  onEnd?: () => void;
  private events: { at: number; run(): void }[] = [];
  private motions: { from: number; to: number; draw(share: number): void }[] = [];
  private frame = 0;
  private done = () => {};

  /** Events at the same time run in the order in which they were added. */
  at(time: number, run: () => void) {
    this.events.push({ at: time, run });
  }

  during(from: number, duration: number, draw: (share: number) => void) {
    this.motions.push({ from, to: from + duration, draw });
  }

  /** Calls `done` once: after the last event, or on `cancel`. */
  start(done: () => void) {
    this.done = done;
    this.events.sort((first, second) => first.at - second.at);
    const started = performance.now();
    const tick = () => {
      this.frame = requestAnimationFrame(tick);
      this.advance(performance.now() - started);
    };
    if (this.hurried) this.finish();
    else tick();
  }

  finish() {
    this.hurried = true;
    this.advance(Infinity);
  }

  cancel() {
    cancelAnimationFrame(this.frame);
    this.events = [];
    this.motions = [];
    const { done } = this;
    this.done = () => {};
    this.onEnd?.();
    done();
  }

  private advance(now: number) {
    while (this.events[0] && this.events[0].at <= now) this.events.shift()?.run();
    for (const { from, to, draw } of this.motions) {
      if (from <= now && now < to) draw((now - from) / (to - from));
    }
    if (this.events.length === 0) this.cancel();
  }
}
