import type { JobFailure } from "../../src/bindings";
import {
  DownloadFailed,
  forgetDownloads,
  jobsModule,
  mastersBook,
  weightsNamed,
} from "./downloads";
import type { Task } from "./task";
import { Thinker } from "./thinker";

/** How long a worker has to stop by itself, and so keep its tables, before it is ended. */
const GRACE_MILLIS = 100;
/** The wait before a failed job's one further try. */
const RETRY_MILLIS = 500;

const delay = (millis: number) => new Promise((resolve) => setTimeout(resolve, millis));

/** Jobs that take turns in one worker. */
export class Lane {
  private thinker?: Thinker;
  /** The first is under way. */
  private readonly queue: Task[] = [];
  private isReleased = false;

  /** A worker's memory only grows, so unless the lane `keepsWorker`, it ends with its last job. */
  constructor(private readonly keepsWorker: boolean) {}

  add(task: Task): void {
    this.isReleased = false;
    if (this.queue.push(task) === 1) void this.work();
  }

  /** Gives those that had not been stopped already. */
  stop(isMeant: (task: Task) => boolean): Task[] {
    const tasks = this.queue.filter((task) => !task.isStopped && isMeant(task));
    for (const task of tasks) task.stop();
    return tasks;
  }

  /** Starts the worker ahead of its first job, which deals with any failure. */
  prepare(): void {
    jobsModule().then(
      (module) => {
        if (!this.isReleased) this.thinker ??= new Thinker(module);
      },
      () => {},
    );
  }

  /** Ends the worker as soon as it has no job. */
  release(): void {
    this.isReleased = true;
    if (this.queue.length === 0) this.endWorker();
  }

  private async work(): Promise<void> {
    for (let task = this.queue[0]; task; task = this.queue[0]) {
      let failure = await this.attempt(task);
      if (failure) {
        await Promise.race([delay(RETRY_MILLIS), task.stopped]);
        failure = await this.attempt(task);
      }
      // The host may have a newer version, whose files have other names. Vite says so in this way.
      if (failure === "download") dispatchEvent(new Event("vite:preloadError"));
      task.end(failure);
      this.queue.shift();
    }
    if (this.isReleased || !this.keepsWorker) this.endWorker();
  }

  private async attempt(task: Task): Promise<JobFailure | undefined> {
    try {
      if (!task.isStopped) await this.run(task);
      return undefined;
    } catch (error) {
      this.endWorker();
      if (task.isStopped) return undefined;
      if (error instanceof DownloadFailed) return "download";
      forgetDownloads();
      return "crash";
    }
  }

  private async run(task: Task): Promise<void> {
    const { job, resumes, weights: name } = task.order;
    const downloads = Promise.all([
      jobsModule(),
      name ? weightsNamed(name) : undefined,
      task.order.book ? mastersBook() : undefined,
    ]);
    const [module, weights, book] = (await Promise.race([task.stopped, downloads])) ?? [];
    if (!module) return;

    // Another board's tables may not fit the holes that the last one's leave in the heap.
    if (name && (this.thinker?.weights ?? name) !== name) this.endWorker();
    this.thinker ??= new Thinker(module);
    const { thinker } = this;
    await Promise.race([task.stopped, thinker.opened]);
    if (task.isStopped) return;

    thinker.weights = name ?? thinker.weights;
    const idle = thinker.ask({ kind: "run", job, resumes, weights, book }, (it) => task.found(it));
    if (await Promise.race([idle.then(() => true), task.stopped])) return;

    thinker.askToStop();
    // A job that is run in slices stops within one, in every browser.
    const timer = resumes ? undefined : setTimeout(() => thinker.end(), GRACE_MILLIS);
    await idle.finally(() => clearTimeout(timer));
  }

  private endWorker(): void {
    this.thinker?.end();
    this.thinker = undefined;
  }
}
