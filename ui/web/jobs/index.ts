/** Runs the app's jobs. The page holds their workers, since an older Safari lets no worker start one. */

export interface JobListener {
  found(id: number, finding: string): void;
  /** The job will find no more. It is not called for one that was stopped. */
  ended(id: number): void;
}

/** Jobs and findings are JSON, and stay text: JavaScript would round a seed. */
export class Jobs {
  private worker?: Worker;
  /** The first is running. */
  private queue: { id: number; job: string }[] = [];

  constructor(private readonly listener: JobListener) {}

  start(id: number, job: string): void {
    if (this.queue.push({ id, job }) === 1) this.runFirst();
  }

  stop(id: number): void {
    const isRunning = this.queue[0]?.id === id;
    this.queue = this.queue.filter((queued) => queued.id !== id);
    if (!isRunning) return;
    this.endWorker();
    this.runFirst();
  }

  /** Stops every job, and gives back all their memory. */
  close(): void {
    this.queue = [];
    this.endWorker();
  }

  private runFirst(): void {
    const [first] = this.queue;
    if (!first) return;
    this.worker ??= new Worker(new URL("./worker.ts", import.meta.url));
    this.worker.onmessage = ({ data }: MessageEvent<string | null>) => {
      if (data !== null) return this.listener.found(first.id, data);
      this.queue.shift();
      this.listener.ended(first.id);
      this.runFirst();
    };
    this.worker.postMessage(first.job);
  }

  private endWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}
