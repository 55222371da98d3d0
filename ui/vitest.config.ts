import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** The tests folder has no packages of its own, so it borrows the page's. */
const borrowed = Object.fromEntries(
  ["playwright-core", "axe-core"].map((name) => [name, fileURLToPath(import.meta.resolve(name))]),
);

export default defineConfig({
  test: {
    // One more than CI has cores, since a test spends much of its time waiting for motion to end.
    maxWorkers: 3,
    projects: [
      { test: { name: "unit", include: ["src/**/*.test.ts"] } },
      {
        resolve: { alias: borrowed },
        test: {
          name: "page",
          dir: "../tests/page",
          globalSetup: "../tests/page/support/build.ts",
          testTimeout: 180_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
      {
        resolve: { alias: borrowed },
        test: {
          name: "bench",
          dir: "../tests/bench",
          include: ["*.bench.ts"],
          globalSetup: "../tests/page/support/build.ts",
          fileParallelism: false,
          testTimeout: 300_000,
        },
      },
      { test: { name: "webviews", dir: "../tests/webviews", testTimeout: 120_000 } },
      {
        resolve: { alias: borrowed },
        test: {
          name: "web",
          dir: "../tests/web",
          testTimeout: 180_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 60_000 } },
        },
      },
      { test: { name: "browsers", dir: "../tests/browsers", testTimeout: 300_000 } },
      {
        test: {
          name: "window",
          dir: "../tests/window",
          testTimeout: 180_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
