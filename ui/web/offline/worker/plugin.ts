/** Makes the build of the browser version one that installs and works offline. */

import { fileURLToPath } from "node:url";
import type { Plugin, Rolldown } from "vite";
import { stamp } from "./stamp.ts";

const link = (attrs: Record<string, string>) => ({ tag: "link", attrs, injectTo: "head" as const });

/** The service worker knows a translation's files by their names. */
function nameOfChunk({ moduleIds }: Rolldown.PreRenderedChunk): string {
  const [, tag = "en"] = /\/strings\/([a-z]+)\//.exec(moduleIds[0] ?? "") ?? [];
  return `assets/${tag === "en" ? "[name]" : `words_${tag}`}-[hash].js`;
}

export function offline(): Plugin {
  return {
    name: "offline",
    config: () => ({
      publicDir: fileURLToPath(new URL("../public", import.meta.url)),
      build: { rolldownOptions: { output: { chunkFileNames: nameOfChunk } } },
    }),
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
