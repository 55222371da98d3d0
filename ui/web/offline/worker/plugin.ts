/** Makes the build of the browser version one that installs and works offline. */

import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { stamp } from "./stamp.ts";

const link = (attrs: Record<string, string>) => ({ tag: "link", attrs, injectTo: "head" as const });

export function offline(): Plugin {
  return {
    name: "offline",
    config: () => ({ publicDir: fileURLToPath(new URL("../public", import.meta.url)) }),
    transformIndexHtml: () => [
      { tag: "meta", attrs: { name: "version", content: "unstamped" }, injectTo: "head" },
      link({ rel: "manifest", href: "manifest.webmanifest" }),
      link({ rel: "icon", href: "icons/icon.svg", type: "image/svg+xml" }),
      link({ rel: "apple-touch-icon", href: "icons/apple-180.png" }),
    ],
    async writeBundle({ dir }) {
      if (dir) await stamp(dir);
    },
  };
}
