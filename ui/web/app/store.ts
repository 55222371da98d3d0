/**
 * The app's files in IndexedDB.
 *
 * Every write leaves a new stamp beside the files, and is refused, inside its own transaction, if
 * it finds a stamp that this tab has not seen. So a tab only ever changes files that it has read,
 * with no lock, which a page on plain http could not have.
 */

export type Contents = Map<string, Uint8Array>;

/** Another tab has written since this one did. */
export class Displaced extends Error {}

const VERSION = 1;
const FILES = "files";
const STAMP = "stamp";

export class Store {
  private database?: Promise<IDBDatabase>;
  /** Begins each of this tab's stamps. */
  private readonly tab = `${crypto.getRandomValues(new Uint32Array(4)).join("-")} `;
  private writes = 0;
  /** The stamp that was there when the files were read. */
  private inherited?: string;

  constructor(private readonly name: string) {}

  /** Reads every file and takes the store from any other tab, in one step. */
  take(): Promise<Contents> {
    // A full store can still be read. It then goes to whichever tab next manages a write.
    return this.read("readwrite").catch(() => this.read("readonly"));
  }

  /**
   * Stores the files named in `changed` as `all` has them. It resolves once they are on the disk,
   * and if it rejects, none is.
   */
  commit(all: Contents, changed: Iterable<string>): Promise<void> {
    return this.ifStillOurs("readwrite", (transaction, wasEmptied) => {
      const files = transaction.objectStore(FILES);
      for (const name of wasEmptied ? all.keys() : changed) {
        if (all.has(name)) files.put(all.get(name), name);
        else files.delete(name);
      }
      this.stamp(transaction);
    });
  }

  /** Whether the files are still there. It rejects with `Displaced` if another tab has them. */
  async isIntact(): Promise<boolean> {
    let isIntact = false;
    await this.ifStillOurs("readonly", (_, wasEmptied) => {
      isIntact = !wasEmptied;
    });
    return isIntact;
  }

  private async read(mode: IDBTransactionMode): Promise<Contents> {
    const transaction = await this.begin(mode);
    const files = transaction.objectStore(FILES);
    const [names, contents] = [files.getAllKeys(), files.getAll()];
    const found = transaction.objectStore(STAMP).get(STAMP);
    if (mode === "readwrite") this.stamp(transaction);
    await completion(transaction);
    this.inherited = found.result;
    return new Map(names.result.map((name, index) => [name as string, contents.result[index]]));
  }

  private stamp(transaction: IDBTransaction): void {
    transaction.objectStore(STAMP).put(this.tab + this.writes++, STAMP);
  }

  private async ifStillOurs(
    mode: IDBTransactionMode,
    act: (transaction: IDBTransaction, wasEmptied: boolean) => void,
  ): Promise<void> {
    const transaction = await this.begin(mode);
    const found: IDBRequest<string | undefined> = transaction.objectStore(STAMP).get(STAMP);
    let refusal: unknown;
    found.onsuccess = () => {
      const stamp = found.result;
      try {
        if (stamp && stamp !== this.inherited && !stamp.startsWith(this.tab)) throw new Displaced();
        act(transaction, !stamp);
      } catch (error) {
        refusal = error;
        transaction.abort();
      }
    };
    try {
      await completion(transaction);
    } catch (error) {
      // Safari can lose a connection without closing it, and then fails all that is asked of it.
      if (!refusal) transaction.db.close();
      throw refusal ?? error;
    }
  }

  /** A browser closes the connection when its data is cleared, and Safari when it pleases. */
  private async begin(mode: IDBTransactionMode): Promise<IDBTransaction> {
    const beginOn = (database: IDBDatabase) =>
      database.transaction([FILES, STAMP], mode, { durability: "strict" });
    const onOpenOne = await this.database?.then(beginOn).catch(() => undefined);
    if (onOpenOne) return onOpenOne;
    this.database = this.connect();
    return beginOn(await this.database);
  }

  private connect(): Promise<IDBDatabase> {
    return new Promise((resolve, reject) => {
      if (!globalThis.indexedDB) throw new DOMException("there is no IndexedDB", "SecurityError");
      const request = indexedDB.open(this.name, VERSION);
      request.onupgradeneeded = () => {
        for (const name of [FILES, STAMP]) request.result.createObjectStore(name);
      };
      request.onsuccess = () => {
        const database = request.result;
        // Or a newer version in another tab would wait for this one.
        database.onversionchange = () => database.close();
        resolve(database);
      };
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
