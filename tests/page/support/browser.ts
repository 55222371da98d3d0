import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { ROOT, UI } from "./paths";

/** Answered by the test itself from the built page, so nothing listens on it. */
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

/** Serves the built page to `context` under the window's content security policy. */
export async function servePage(context) {
  const config = JSON.parse(readFileSync(join(ROOT, "src-tauri/tauri.conf.json"), "utf8"));
  await context.route("**/*", (route) => {
    const url = new URL(route.request().url());
    const path = fileAt(url);
    if (url.origin !== ORIGIN || !existsSync(path)) return route.abort();
    return route.fulfill({ path, headers: { "content-security-policy": config.app.security.csp } });
  });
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
