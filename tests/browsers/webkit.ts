import { existsSync } from "node:fs";
import { machine } from "node:os";
import { join } from "node:path";
import { openDesktop } from "../window/support/desktop";
import { openWindow } from "../window/support/window";

/** WebKitGTK's own small browser, by its WebDriver. */
export async function openWebKit(url) {
  const folders = [`/usr/lib/${machine()}-linux-gnu`, "/usr/libexec", "/usr/lib"];
  const paths = folders.map((folder) => join(folder, "webkit2gtk-4.1/MiniBrowser"));
  const app = paths.find(existsSync);
  if (!app) throw new Error(`WebKitGTK's MiniBrowser is in none of ${folders.join(", ")}`);
  // With no graphics processor, emulated OpenGL is many times slower than plain drawing.
  const variables = { WEBKIT_DISABLE_DMABUF_RENDERER: "1" };
  const options = { app, args: ["--automation"], variables, url };
  const { run, click, session } = await openWindow(await openDesktop(), options);
  return { run, click, reload: () => session("/refresh", {}) };
}
