import { readFile } from "node:fs/promises";
import { defineConfig, type Plugin } from "vite";

/** The catalogue's comments are for translators, and would add to every launch. */
const wordsWithoutComments: Plugin = {
  name: "words-without-comments",
  enforce: "pre",
  async load(id) {
    if (!id.endsWith(".ftl?raw")) return null;
    const source = await readFile(id.slice(0, -"?raw".length), "utf8");
    return `export default ${JSON.stringify(source.replace(/^#.*\r?\n/gm, ""))};`;
  },
};

export default defineConfig({
  base: "./",
  plugins: [wordsWithoutComments],
  build: {
    // The oldest webviews that the README names.
    target: ["safari15.4", "chrome100"],
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
