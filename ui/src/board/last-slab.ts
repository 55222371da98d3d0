/** The picture of the board last played on, stored so that the next launch need not carve it. */

export interface Picture {
  /** All that the picture depends on. */
  key: string;
  image: ImageData;
}

const STORE = "pictures";
const NAME = "slab";
/** The script's name changes with each build, and so may the carving. */
const BUILD = import.meta.url;

type Stored = Picture & { build: string };

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

let database: Promise<IDBDatabase> | undefined;

async function store(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  if (!database) {
    const request = indexedDB.open(STORE);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    database = resultOf(request);
  }
  return (await database).transaction(STORE, mode).objectStore(STORE);
}

/**
 * Asked for as soon as this module runs, since the answer is slow to come. It is undefined at the
 * very first launch. A store that fails costs only the time to carve.
 */
export const lastSlab: Promise<Picture | undefined> = store("readonly")
  .then((pictures) => resultOf<Stored | undefined>(pictures.get(NAME)))
  .then(
    (stored) => stored && { key: stored.build === BUILD ? stored.key : "", image: stored.image },
  )
  .catch(() => undefined);

export function remember(picture: Picture): void {
  store("readwrite")
    .then((pictures) => resultOf(pictures.put({ ...picture, build: BUILD }, NAME)))
    .catch(() => {});
}
