import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** The tests folder has no packages of its own, so it borrows the page's. */
const borrowed = Object.fromEntries(
  ["playwright-core", "axe-core"].map((name) => [name, fileURLToPath(import.meta.resolve(name))]),
);

/** Loading Playwright takes a second, so a worker keeps it from one file to the next. */
const inChromium = { isolate: false, setupFiles: "../tests/page/support/each-file.ts" };

/** Begun late, one of these would run on alone at the end. */
const LONGEST = /(every-screen|clumsy|updates|thinking)\.test\.ts$/;

class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isLong = ({ moduleId }: TestSpecification) => Number(LONGEST.test(moduleId));
    return (await super.sort(files)).sort((one, other) => isLong(other) - isLong(one));
  }
}

export default defineConfig({
  test: {
    // One more than CI has cores, since a test spends much of its time waiting for motion to end.
    maxWorkers: 3,
    sequence: { sequencer: LongestFirst },
    projects: [
      { test: { name: "unit", include: ["src/**/*.test.ts"] } },
      {
        resolve: { alias: borrowed },
        test: {
          ...inChromium,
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
          ...inChromium,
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
          ...inChromium,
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
