import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  build: {
    // The oldest webviews that the README names.
    target: ["safari15.4", "chrome100"],
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
