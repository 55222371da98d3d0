import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { test } from "vitest";
import { UI } from "../page/support/paths";
import { released, report } from "./support";

test("size", () => {
  const files = readdirSync(join(UI, "dist"), { recursive: true })
    .map((name) => join(UI, "dist", name))
    .filter((path) => statSync(path).isFile());
  const bytes = files.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
  report("The whole page, gzipped", `${(bytes / 1e3).toFixed(1)} KB`, "under 100 KB", bytes < 1e5);
  report("The app's program", `${(statSync(released("mancala")).size / 1e6).toFixed(1)} MB`);
});
