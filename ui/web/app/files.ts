import { type Changes, Displaced, type Store } from "./store";

/** The worker's copy of the files, which the app reads and writes without waiting. */
export class Files {
  /** The name of the error that is keeping changes from the store. */
  failure?: string;
  private all = new Map<string, Uint8Array>();
  private unsaved = new Set<string>();

  constructor(private readonly store: Store) {}

  async load(): Promise<void> {
    this.all = await this.store.take();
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

  /** Stores what has changed. What fails is kept for the next call. It rejects only with `Displaced`. */
  async save(): Promise<void> {
    if (this.unsaved.size === 0) return;
    const changes: Changes = new Map([...this.unsaved].map((name) => [name, this.all.get(name)]));
    try {
      await this.store.commit(changes);
      this.unsaved.clear();
      this.failure = undefined;
    } catch (error) {
      if (error instanceof Displaced) throw error;
      this.failure = (error as Error).name;
    }
  }
}
