/**
 * Lets a worker read its messages in the middle of a search, by suspending WebAssembly (JSPI).
 * Where a browser cannot, the page ends the worker instead. Chromium needs this most, since it lets
 * a busy worker run on for two seconds after `terminate`.
 */

type Run = (oneSlice: boolean) => boolean;

const { Suspending, promising } = WebAssembly as {
  Suspending?: new (wait: () => Promise<boolean>) => unknown;
  promising?(run: Run): (oneSlice: boolean) => Promise<boolean>;
};

export const work = { isStopped: false };

const { port1, port2 } = new MessageChannel();

/** Says whether the work has been stopped. A timer in place of the channel would idle for 4 ms. */
export async function readMessages(): Promise<boolean> {
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  return work.isStopped;
}

/** `crates/web-jobs` imports this. */
export const pause = Suspending ? new Suspending(readMessages) : () => false;

/** Makes the module's own `run` one that may pause. */
export const pausing = promising ?? ((run: Run) => run);
