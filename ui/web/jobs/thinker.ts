import { DOWNLOAD_MILLIS, DownloadFailed } from "./downloads";
import type { FromWorker, ToWorker } from "./messages";

/** The page's end of one worker. After any rejection it is of no more use, and must be ended. */
export class Thinker {
  readonly opened: Promise<void>;
  /** The file of weights that it was last given. */
  weights?: string;
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url));
  private reject?: (cause: Error) => void;

  constructor(module: WebAssembly.Module) {
    const timer = setTimeout(() => this.reject?.(new DownloadFailed()), DOWNLOAD_MILLIS);
    this.opened = this.ask({ kind: "open", module }).finally(() => clearTimeout(timer));
    // It may be started ahead of any job that would hear of its failure.
    this.opened.catch(() => {});
  }

  /** Resolves once the worker is idle again. */
  ask(message: ToWorker, found?: (finding: string) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      this.reject = reject;
      this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if (typeof data === "string") found?.(data);
        else if (data.kind === "idle") resolve();
        else reject(new Error("the worker crashed"));
      };
      // A script that could not be fetched gives a bare event.
      this.worker.onerror = (event) =>
        reject(event instanceof ErrorEvent ? new Error(event.message) : new DownloadFailed());
      this.worker.postMessage(message);
    });
  }

  askToStop(): void {
    this.worker.postMessage({ kind: "stop" } satisfies ToWorker);
  }

  end(): void {
    this.worker.terminate();
    this.reject?.(new Error("the worker was ended"));
  }
}
