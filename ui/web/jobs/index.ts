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
      this.lanes[order.lane].add(new Task(id, order, this.listener));
      return;
    }
    if (order.kind === "report") this.listener.found(id, order.finding);
    else this.lanes[order.lane].release();
    this.listener.ended(id);
  }

  stop(id: number): void {
    for (const lane of Object.values(this.lanes)) lane.stop((task) => task.id === id);
  }

  /** Stops every job, and gives back all their memory. */
  close(): void {
    for (const lane of Object.values(this.lanes)) {
      lane.stop(() => true);
      lane.release();
    }
  }
}
