import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";
import { typeOf } from "../../page/support/browser";
import { ROOT } from "../../page/support/paths";

/** What `cargo xtask web` has written. */
export const BUILT = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "web");

/** A name that the tests' Chromium resolves to loopback. Its pages are not a secure context. */
export const PLAIN_HOST = "home.test";

/**
 * The plainest static server, on loopback and under a path, for the length of the test. A test may
 * change the site's `folder`, or set `alter(name, bytes)` to give other bytes, or null for a 404.
 */
export async function serveSite(options = {}) {
  const { folder = BUILT, path = "/games/mancala/", host, alter, cacheSeconds } = options;
  if (!existsSync(join(folder, "index.html"))) throw new Error("run `cargo xtask web` first");
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, site.address);
    const name = pathname.slice(path.length) || "index.html";
    const file = join(site.folder, name);
    site.asked.push(name);
    const stored = pathname.startsWith(path) && existsSync(file) ? readFileSync(file) : null;
    const altered = stored && (await site.alter?.(name, stored));
    const bytes = altered === undefined ? stored : altered;
    if (bytes === null) return response.writeHead(404).end();
    if (cacheSeconds) response.setHeader("cache-control", `max-age=${cacheSeconds}`);
    response.writeHead(200, { "content-type": typeOf(name) });
    response.end(bytes);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const site = {
    address: `http://${host ?? "127.0.0.1"}:${server.address().port}${path}`,
    folder,
    alter,
    /** The name of every file that has been asked for. */
    asked: [],
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  onTestFinished(site.close);
  return site;
}

/** An `alter` that runs `code` in the app's worker before the worker's own. */
export function inAppWorker(code) {
  return (name, bytes) =>
    name.endsWith(".js") && bytes.includes("storeFailure") ? `${code};\n${bytes}` : undefined;
}
