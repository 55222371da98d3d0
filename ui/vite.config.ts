import { readFile } from "node:fs/promises";
import { defineConfig, type Plugin } from "vite";
import { squeezed } from "./src/strings/squeeze.ts";

const squeezeWords: Plugin = {
  name: "squeeze-words",
  enforce: "pre",
  async load(id) {
    if (!id.endsWith(".ftl?raw")) return null;
    const source = await readFile(id.slice(0, -"?raw".length), "utf8");
    return `export default ${JSON.stringify(squeezed(source))};`;
  },
};

export default defineConfig({
  base: "./",
  plugins: [squeezeWords],
  build: {
    // The oldest webviews that the README names.
    target: ["safari15.4", "chrome100"],
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
