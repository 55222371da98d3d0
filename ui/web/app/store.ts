/**
 * The app's files in IndexedDB.
 *
 * Every write leaves a new random stamp beside the files, and is refused, inside its own
 * transaction, unless it finds the stamp that this tab saw last. So a tab can only ever change
 * files that it has read, and no lock is needed, which a plain http page could not have.
 */

/** A file's new bytes, or undefined where it has gone. */
export type Changes = Map<string, Uint8Array | undefined>;

/** Another tab has written since this one did. */
export class Displaced extends Error {}

const VERSION = 1;
const FILES = "files";
const STAMP = "stamp";

export class Store {
  private database?: Promise<IDBDatabase>;
  private stamp: unknown;

  constructor(private readonly name: string) {}

  /** Reads every file and takes the store from any other tab, in one step. */
  async take(): Promise<Map<string, Uint8Array>> {
    try {
      return await this.read(newStamp());
    } catch {
      // A full store can still be read. It then goes to whichever tab next manages a write.
      return this.read();
    }
  }

  /** Resolves once all of `changes` are on the disk. If it rejects, none is. */
  async commit(changes: Changes): Promise<void> {
    const stamp = newStamp();
    await this.ifStillOurs("readwrite", (transaction) => {
      const files = transaction.objectStore(FILES);
      for (const [name, bytes] of changes) {
        if (bytes) files.put(bytes, name);
        else files.delete(name);
      }
      transaction.objectStore(STAMP).put(stamp, STAMP);
    });
    this.stamp = stamp;
  }

  /** Rejects if another tab has taken the store. */
  check(): Promise<void> {
    return this.ifStillOurs("readonly", () => {});
  }

  private async read(stamp?: string): Promise<Map<string, Uint8Array>> {
    const transaction = await this.begin(stamp ? "readwrite" : "readonly");
    const [files, stamps] = [transaction.objectStore(FILES), transaction.objectStore(STAMP)];
    const [names, contents, found] = [files.getAllKeys(), files.getAll(), stamps.get(STAMP)];
    if (stamp) stamps.put(stamp, STAMP);
    await completion(transaction);
    this.stamp = stamp ?? found.result;
    return new Map(names.result.map((name, index) => [name as string, contents.result[index]]));
  }

  private async ifStillOurs(
    mode: IDBTransactionMode,
    act: (transaction: IDBTransaction) => void,
  ): Promise<void> {
    const transaction = await this.begin(mode);
    const found = transaction.objectStore(STAMP).get(STAMP);
    let refusal: unknown;
    found.onsuccess = () => {
      try {
        if (found.result !== this.stamp) throw new Displaced();
        act(transaction);
      } catch (error) {
        refusal = error;
        transaction.abort();
      }
    };
    await completion(transaction).catch((error) => Promise.reject(refusal ?? error));
  }

  private async begin(mode: IDBTransactionMode): Promise<IDBTransaction> {
    this.database ??= this.connect();
    return (await this.database).transaction([FILES, STAMP], mode, { durability: "strict" });
  }

  private connect(): Promise<IDBDatabase> {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.name, VERSION);
      request.onupgradeneeded = () => {
        for (const name of [FILES, STAMP]) request.result.createObjectStore(name);
      };
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  }
}

function completion(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
  });
}

function newStamp(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
