import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { ROOT, UI } from "./paths";

/** Answered by the test itself from the built page, so nothing listens on it. */
export const ORIGIN = "http://mancala.localhost";

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = process.env.PATH.split(delimiter);
  const paths = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  return process.env.CHROMIUM ?? paths.find(existsSync);
}

export function launchBrowser() {
  const executablePath = findChromium();
  return chromium.launch({
    ...(executablePath ? { executablePath } : { channel: "chrome" }),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-quic",
      // Where there is no graphics processor, emulating one is many times slower than plain drawing.
      "--disable-gpu",
    ],
  });
}

/** Serves the built page to `context` under the window's content security policy. */
export async function servePage(context) {
  const config = JSON.parse(readFileSync(join(ROOT, "src-tauri/tauri.conf.json"), "utf8"));
  await context.route("**/*", (route) => {
    const { origin, pathname } = new URL(route.request().url());
    const path = join(UI, "dist", pathname === "/" ? "index.html" : pathname);
    if (origin !== ORIGIN || !existsSync(path)) return route.abort();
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
