/** Runs the app's jobs. The page holds their workers, since an older Safari lets no worker start one. */

import { Lane } from "./lane";
import type { LaneName, Order } from "./messages";
import { type JobListener, Task } from "./task";

export class Jobs {
  private readonly lanes: Record<LaneName, Lane> = {
    brief: new Lane(true),
    master: new Lane(true),
    review: new Lane(false),
    explore: new Lane(false),
  };
  /** Master's tables and a review's are too large to hold together, so the review waits for her. */
  private setAside: Task[] = [];

  constructor(private readonly listener: JobListener) {
    // The board comes without the jobs' module, which then arrives while the first seeds fall.
    for (const touch of ["pointerdown", "keydown"]) {
      addEventListener(touch, () => this.lanes.brief.prepare(), { once: true, capture: true });
    }
  }

  /** `text` is an `Order`, as JSON. */
  start(id: number, text: string): void {
    const order: Order = JSON.parse(text);
    if (order.kind === "run") {
      if (order.lane === "master") this.setAside.push(...this.lanes.review.stop(() => true));
      this.lanes[order.lane].add(new Task(id, order, this.listener));
      return;
    }
    if (order.kind === "report") this.listener.found(id, order.finding);
    else this.release(order.lane);
    this.listener.ended(id);
  }

  stop(id: number): void {
    this.setAside = this.setAside.filter((task) => task.id !== id);
    for (const lane of Object.values(this.lanes)) lane.stop((task) => task.id === id);
  }

  /** Stops every job, and gives back all their memory. */
  close(): void {
    for (const lane of Object.values(this.lanes)) {
      lane.stop(() => true);
      lane.release();
    }
  }

  private release(name: LaneName): void {
    this.lanes[name].release();
    if (name !== "master") return;
    for (const { id, order } of this.setAside.splice(0)) {
      this.lanes.review.add(new Task(id, order, this.listener));
    }
  }
}
