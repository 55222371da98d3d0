/** Finds out whether a reload would bring another version. */

import { signal } from "@preact/signals";
import { catalogue, deviceTag } from "../../src/strings/catalogue";

/** It never turns false again. */
export const isOutdated = signal(false);

const versionOf = (page: Document): string | undefined =>
  page.querySelector<HTMLMetaElement>('meta[name="version"]')?.content;

const running = versionOf(document);
/** A page on plain http has none. */
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;

function compare(version: string | undefined): void {
  if (version && version !== running) isOutdated.value = true;
}

/** Asks the service worker for its version, now and whenever another takes over. */
export function followWorker(): void {
  if (!workers) return;
  const ask = () => workers.controller?.postMessage(running);
  workers.onmessage = ({ data }) => compare(data);
  workers.oncontrollerchange = ask;
  ask();
}

/** Installs or updates the service worker. A failure only means waiting for the next look. */
export async function lookForUpdate(): Promise<void> {
  if (navigator.onLine)
    await Promise.allSettled([updateWorker(), workers?.controller || askHost()]);
}

async function updateWorker(): Promise<void> {
  // A change of address makes a new worker, which fetches what its languages lack.
  const tags = [catalogue.peek()?.language.tag ?? "en", deviceTag()];
  const address = `service-worker.js?language=${tags.join("&language=")}`;
  const registration = await workers?.register(address, { updateViaCache: "none" });
  await registration?.update();
}

async function askHost(): Promise<void> {
  const response = await fetch(location.href, { cache: "no-cache" });
  compare(versionOf(new DOMParser().parseFromString(await response.text(), "text/html")));
}
