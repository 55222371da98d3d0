// The browser version. `cargo xtask web` builds the WebAssembly modules, and then runs this.

import { resolve } from "node:path";
import { defineConfig, mergeConfig, type Plugin } from "vite";
import page from "./vite.config.ts";
import { haltScreen } from "./web/halt/plugin.ts";
import { offline } from "./web/offline/worker/plugin.ts";

const TARGET = resolve(import.meta.dirname, "..", process.env.CARGO_TARGET_DIR ?? "target");

/** Has the HTML itself ask for the app's module, which is most of what a first visit waits for. */
const preloadModule: Plugin = {
  name: "preload-module",
  transformIndexHtml(_, { bundle = {} }) {
    const file = Object.keys(bundle).find((name) => /mancala_web_bg-.*\.xz$/.test(name));
    if (!file) throw new Error("the app's module is not in the bundle");
    const attrs = { rel: "preload", as: "fetch", crossorigin: true, href: `./${file}` };
    return [{ tag: "link", attrs, injectTo: "head" }];
  },
};

export default mergeConfig(
  page,
  defineConfig({
    root: resolve(import.meta.dirname, "web"),
    define: { "import.meta.env.IS_BROWSER_VERSION": true },
    resolve: {
      alias: {
        "@wasm": resolve(TARGET, "wasm"),
        "@jobs": resolve(import.meta.dirname, "web/jobs"),
      },
    },
    // The page's own targets are added to this.
    build: { target: ["firefox115"], outDir: resolve(TARGET, "web"), emptyOutDir: true },
    plugins: [haltScreen, preloadModule, offline()],
  }),
);
