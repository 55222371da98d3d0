import type { JobFailure } from "../../src/bindings";
import type { Run } from "./messages";

export interface JobListener {
  found(id: number, finding: string): void;
  /** The job will find no more. It is not called for one that was stopped. */
  ended(id: number, failure?: JobFailure): void;
}

/** The least time between two findings. Each is drawn, and a tap must not queue behind a burst. */
const FINDING_MILLIS = 120;

/** One job, from its start until it has ended or been stopped. */
export class Task {
  isStopped = false;
  /** Resolves when it is stopped. */
  readonly stopped: Promise<undefined>;
  private resolveStopped?: (nothing: undefined) => void;
  /** A finding replaces the one before, so only the latest is held back. */
  private held?: string;
  private timer?: number;

  constructor(
    readonly id: number,
    readonly order: Run,
    private readonly listener: JobListener,
  ) {
    this.stopped = new Promise((resolve) => {
      this.resolveStopped = resolve;
    });
  }

  found(finding: string): void {
    this.held = finding;
    if (this.timer === undefined) this.passOn();
  }

  end(failure?: JobFailure): void {
    clearTimeout(this.timer);
    this.passOn();
    if (!this.isStopped) this.listener.ended(this.id, failure);
  }

  stop(): void {
    this.isStopped = true;
    this.resolveStopped?.(undefined);
  }

  private passOn(): void {
    this.timer = undefined;
    if (this.held === undefined || this.isStopped) return;
    this.listener.found(this.id, this.held);
    this.held = undefined;
    this.timer = setTimeout(() => this.passOn(), FINDING_MILLIS);
  }
}
