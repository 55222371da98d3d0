import { type Contents, Displaced, type Store } from "./store";

/** A store that has not answered for this long is failing, and play goes on without it. */
const PATIENCE_MILLIS = 10_000;
/** How browsers refuse a site all storage. The second is an older Firefox's private window. */
const FORBIDDEN = ["SecurityError", "InvalidStateError"];

/** The store has the layout of a later version. */
export class Newer extends Error {}

/** The worker's copy of the files, which the app reads and writes without waiting. */
export class Files {
  /**
   * What is keeping changes from the store: `none` if the browser gives none, `unread` if it could
   * not be read and so is left alone, or else the name of the browser's error.
   */
  failure?: string;
  private all: Contents = new Map();
  private unsaved = new Set<string>();
  /** Only a store that has been read may be written. */
  private store?: Store;
  private isStalled = false;

  /** `onUnstalled` is called when a write ends that `save` had given up waiting for. */
  constructor(private readonly onUnstalled: () => void) {}

  /** It rejects only with `Newer`. */
  async load(store?: Store): Promise<void> {
    try {
      const all = store && (await inTime(store.take()));
      if (all) [this.all, this.store] = [all, store];
      else this.failure = "unread";
    } catch (error) {
      const { name } = error as Error;
      if (name === "VersionError") throw new Newer();
      this.failure = FORBIDDEN.includes(name) ? "none" : "unread";
    }
  }

  read(name: string): Uint8Array | undefined {
    return this.all.get(name);
  }

  write(name: string, bytes: Uint8Array): void {
    this.all.set(name, bytes);
    this.unsaved.add(name);
  }

  rename(from: string, to: string): boolean {
    const bytes = this.all.get(from);
    if (!bytes) return false;
    this.all.delete(from);
    this.unsaved.add(from);
    this.write(to, bytes);
    return true;
  }

  erase(start: string): void {
    for (const name of this.all.keys()) {
      if (name.startsWith(start) && this.all.delete(name)) this.unsaved.add(name);
    }
  }

  /** Stores what has changed. What fails is kept for the next call. It rejects only with `Displaced`. */
  async save(): Promise<void> {
    if (!this.store || this.isStalled) return;
    if (this.unsaved.size === 0 && !this.failure) return;
    const written = this.commit(this.store).then((failure) => ({ failure }));
    const outcome = await inTime(written);
    this.failure = outcome ? outcome.failure : "TimeoutError";
    if (outcome) return;
    this.isStalled = true;
    const goOn = () => {
      this.isStalled = false;
      this.onUnstalled();
    };
    written.then(goOn, goOn);
  }

  /** Has the next `save` fill a store that was emptied. It rejects only with `Displaced`. */
  async check(): Promise<void> {
    if (!this.store || this.isStalled) return;
    const isIntact = await inTime(this.store.isIntact().catch(passOverFailure));
    if (isIntact === false) this.unsaved = new Set([...this.unsaved, ...this.all.keys()]);
  }

  /** Gives the name of the error, if there was one. */
  private async commit(store: Store): Promise<string | undefined> {
    // The app goes on writing if this stalls, and the store must get the files of one moment.
    const [all, changed] = [new Map(this.all), this.unsaved];
    this.unsaved = new Set();
    try {
      await store.commit(all, changed);
      return undefined;
    } catch (error) {
      for (const name of changed) this.unsaved.add(name);
      passOverFailure(error);
      return (error as Error).name;
    }
  }
}

function passOverFailure(error: unknown): undefined {
  if (error instanceof Displaced) throw error;
  // Only a later version, in another tab, can have changed the layout.
  if ((error as Error).name === "VersionError") throw new Displaced();
}

/** Undefined if `work` takes too long. */
function inTime<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), PATIENCE_MILLIS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
