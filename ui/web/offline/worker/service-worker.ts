/**
 * Answers for the files of one version, all of which it has fetched and checked before it takes
 * over. Any other request, such as a server's /play or /healthz, goes to the network untouched.
 */

declare const self: ServiceWorkerGlobalScope;
/** Written above this script by the build, so that any change of a file changes the script. */
declare const BUILD: { version: string; digests: Record<string, string> };

const PAGE = "index.html";
/** A name in this folder holds a hash of the file, so it means the same in every version. */
const ASSETS = "assets/";
/** A browser opens six connections to a host, and the game may want some. */
const AT_ONCE = 4;

/** The page names these in this script's address. */
const LANGUAGES = new URLSearchParams(self.location.search).getAll("language");

const { scope } = self.registration;
/** Caches belong to the origin, which may serve other copies under other paths. */
const FAMILY = `mancala ${scope} `;
const CACHE = FAMILY + BUILD.version;

// Pages of older versions keep their own assets, so nothing need wait for them to close.
self.addEventListener("install", (event) => event.waitUntil(fill().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = pathOf(request.url);
  if (request.method !== "GET" || path === undefined) return;
  if (path in BUILD.digests || path.startsWith(ASSETS)) {
    const kept = find(path).catch(() => undefined);
    event.respondWith(kept.then((response) => response ?? fetch(request)));
  }
});

// A page says which version it runs, and is told which it would get from a reload.
self.addEventListener("message", (event) => {
  event.source?.postMessage(BUILD.version);
  // The browser may have evicted some files.
  if (event.data === BUILD.version) event.waitUntil(dropOlder().then(fill));
});

function pathOf(address: string): string | undefined {
  const { origin, pathname } = new URL(address);
  const url = origin + pathname;
  return url.startsWith(scope) ? url.slice(scope.length) || PAGE : undefined;
}

async function otherCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
}

async function find(path: string): Promise<Response | undefined> {
  const within = (cacheName: string) => caches.match(scope + path, { cacheName, ignoreVary: true });
  let response = await within(CACHE);
  if (response || !path.startsWith(ASSETS)) return response;
  for (const name of await otherCaches()) response ??= await within(name);
  return response;
}

/** English is no translation, and is always kept. */
const translationOf = (path: string) => /\bwords_([a-z]+)-/.exec(path)?.[1];

/** Without the translations that nobody here has used. Another player may want an earlier one. */
async function wantedPaths(): Promise<string[]> {
  const used = new Set([undefined, ...LANGUAGES]);
  for (const name of await otherCaches()) {
    for (const { url } of await (await caches.open(name)).keys()) used.add(translationOf(url));
  }
  return Object.keys(BUILD.digests).filter((path) => used.has(translationOf(path)));
}

/** Rejects unless the cache ends up whole. */
async function fill(): Promise<void> {
  const cache = await caches.open(CACHE);
  const paths = (await wantedPaths()).values();
  const takeTurns = async () => {
    for (const path of paths) {
      if (await cache.match(scope + path, { ignoreVary: true })) continue;
      await cache.put(scope + path, await obtain(path));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
}

async function obtain(path: string): Promise<Response> {
  const url = scope + path;
  const response =
    (await checked(path, await find(path))) ??
    (await checked(path, await fetch(url))) ??
    // The query gets past the caches between here and the host.
    (await checked(path, await fetch(`${url}?${BUILD.version}`, { cache: "no-store" })));
  if (!response) throw new Error(`the host has no ${path} of version ${BUILD.version}`);
  return response;
}

/** A copy of `response` if it holds this version's file. A navigation refuses a redirected one. */
async function checked(path: string, response?: Response): Promise<Response | undefined> {
  if (!response?.ok) return undefined;
  const bytes = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  // Some hosts add to every page that they serve, so that one is known by the version it names.
  const isRight =
    path === PAGE
      ? new TextDecoder().decode(bytes).includes(BUILD.version)
      : btoa(String.fromCharCode(...digest)) === BUILD.digests[path];
  return isRight ? new Response(bytes, { headers: response.headers }) : undefined;
}

/** Call it for a page of this version. If that is the only page, no other version is in use. */
async function dropOlder(): Promise<void> {
  const names = await otherCaches();
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const pages = windows.filter(({ url }) => pathOf(url) === PAGE);
  const { installing, waiting } = self.registration;
  if (pages.length > 1 || installing || waiting) return;
  await Promise.all(names.map((name) => caches.delete(name)));
}

export {};
