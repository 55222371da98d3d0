import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { ROOT, UI } from "./paths";

/** The browser of `openPageBrowser` finds the built page here. */
export const ORIGIN = "http://mancala.localhost";

export function findChromium() {
  // The shell comes first, as it spends no time on a window round the page.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM ?? paths.find(existsSync);
}

export function launchBrowser(args = [], options = {}) {
  const executablePath = findChromium();
  return chromium.launch({
    ...(executablePath ? { executablePath } : { channel: "chrome" }),
    ...options,
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-quic",
      // Where there is no graphics processor, emulating one is many times slower than plain drawing.
      "--disable-gpu",
      ...args,
    ],
  });
}

const fileAt = ({ pathname }) => join(UI, "dist", pathname === "/" ? "index.html" : pathname);

/** Only those without which no browser takes a file. A module's type is not among them. */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export const typeOf = (name) => TYPES[extname(name)] ?? "application/octet-stream";

/**
 * A browser that reaches only the built page, served on loopback under the window's content
 * security policy. Answering through Playwright's routes takes much more of the processor.
 */
export async function openPageBrowser() {
  const config = JSON.parse(readFileSync(join(ROOT, "src-tauri/tauri.conf.json"), "utf8"));
  const server = createServer((request, response) => {
    const path = fileAt(new URL(request.url, ORIGIN));
    if (!existsSync(path)) return response.writeHead(404).end();
    response.setHeader("content-security-policy", config.app.security.csp);
    response.writeHead(200, { "content-type": typeOf(path) }).end(readFileSync(path));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const ours = `MAP ${new URL(ORIGIN).host} 127.0.0.1:${server.address().port}`;
  const browser = await launchBrowser([`--host-resolver-rules=${ours}, MAP * ~NOTFOUND`]);
  return browser.on("disconnected", () => server.close());
}

const opened = new Map();

/** The browser that `open` gives, shared by the tests of one file. */
export function sharedBrowser(open) {
  if (!opened.has(open)) opened.set(open, open());
  return opened.get(open);
}

export async function closeSharedBrowsers() {
  const browsers = [...opened.values()];
  opened.clear();
  for (const browser of browsers) await (await browser).close();
}

/** Gives the pages of `context` a backend, by way of the test's `requestOfBridge`. */
export async function provideBridge(context) {
  await context.addInitScript(() => {
    window.bridge = {
      async connect(listener) {
        window.deliverUpdate = listener;
        await window.requestOfBridge();
      },
      async send(command) {
        const { reply, error } = await window.requestOfBridge(command);
        if (error) throw error;
        return reply;
      },
    };
  });
}

/** How many bytes, gzipped, a launch of `app` asks for until its board is finished. */
export async function gzippedAtLaunch(app) {
  const paths = new Set();
  app.page.on("request", (request) => paths.add(fileAt(new URL(request.url()))));
  await app.restart();
  await app.page.locator(".slab-face:not(.draft)").waitFor();
  return [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
}

/** The page's one session of Chromium's own protocol. */
export async function devtoolsOf(page) {
  page.devtools ??= await page.context().newCDPSession(page);
  return page.devtools;
}
