/** The app's IndexedDB, as a test reaches it from a tab on the same site. */

import { devtoolsOf } from "../../page/support/browser";

/** Runs `act(database, value)` in the page, and gives what it resolves to. */
export async function withDatabase(tab, act, value, version) {
  const database = await tab.page.evaluateHandle(
    (version) =>
      new Promise((resolve, reject) => {
        const request = indexedDB.open(`mancala ${new URL(".", location.href).pathname}`, version);
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      }),
    version,
  );
  const result = await database.evaluate(act, value);
  await database.evaluate((open) => open.close());
  return result;
}

/** The text of every stored file, by name. */
export function storedFiles(tab) {
  return withDatabase(tab, async (database) => {
    const files = database.transaction("files").objectStore("files");
    const [names, contents] = [files.getAllKeys(), files.getAll()];
    await new Promise((resolve) => files.transaction.addEventListener("complete", resolve));
    const text = (index) => new TextDecoder().decode(contents.result[index]);
    return Object.fromEntries(names.result.map((name, index) => [name, text(index)]));
  });
}

/** Keeps every write waiting until the function that this gives is called, or the page goes. */
export async function holdStore(tab) {
  await withDatabase(tab, (database) => {
    const files = database.transaction("files", "readwrite").objectStore("files");
    window.holdsStore = true;
    const keepOpen = () => window.holdsStore && files.count().addEventListener("success", keepOpen);
    keepOpen();
  });
  return () => tab.page.evaluate(() => delete window.holdsStore);
}

/** Sends a command of Chromium's about the site's storage. */
export async function orderStorage(tab, command, options) {
  const { origin } = new URL(tab.page.url());
  await (await devtoolsOf(tab.page)).send(`Storage.${command}`, { origin, ...options });
}
