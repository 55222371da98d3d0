// The linter's rules for imports, tried on a small page made to break them.

import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { beforeAll, expect, test } from "vitest";

const BIOME = fileURLToPath(new URL("../node_modules/@biomejs/biome/bin/biome", import.meta.url));

/** From the bottom up. */
const LAYERS = ["strings", "platform", "board", "kit", "play", "shared", "features/one"];

const FORMS = {
  value: (path) => `import { it } from "${path}";\nexport const mine = it;`,
  type: (path) => `import type { It } from "${path}";\nexport type Mine = It;`,
  dynamic: (path) => `export const load = () => import("${path}");`,
  bare: (path) => `import "${path}";`,
  export: (path) => `export { it } from "${path}";`,
};

const pairs = (wanted) =>
  LAYERS.flatMap((from, level) =>
    LAYERS.filter((_, other) => wanted(other, level)).map((to) => [
      from,
      to === "strings" && from !== to ? to : `${to}/it`,
    ]),
  );
/** The board is handed its words. */
const isBoardsWords = ([from, to]) => from === "board" && to === "strings";
const ALLOWED = [
  ...pairs((other, level) => other <= level).filter((pair) => !isBoardsWords(pair)),
  ["features/one/deep", "features/one/it"],
  ["features/one/deep", "kit/it"],
];
const FORBIDDEN = [
  ...pairs((other, level) => other > level),
  ...LAYERS.flatMap((from) => [
    [from, "features"],
    [from, "main"],
  ]),
  ["features/one", "features/two"],
  ["features/one", "features/two/it"],
  ["features/one/deep", "features/two/it"],
  ["features/one/a/b", "features/two/it"],
  ["kit/deep", "play/it"],
  ["board", "strings"],
  ["kit", "stray"],
  ["features/one", "stray/it"],
  ["stray", "kit/it"],
  [".", "features/one/it"],
];
/** Paths that reach a forbidden module by another spelling. */
const ROUNDABOUT = Object.fromEntries(
  [
    ["features/one", "./../two/it"],
    ["features/one", "./deep/../../two/it"],
    ["features/one", "../../kit/../features/two/it"],
    ["features/one/deep", "../.."],
    ["kit", "/src/play/it"],
    ["kit", "../features.ts"],
  ].map(([from, path], index) => [`${from}/roundabout-${index}.ts`, FORMS.value(path)]),
);

/** A module for each pair and each form of import, by its path. */
function importers(pairs) {
  const modules = pairs.flatMap(([from, to]) =>
    Object.entries(FORMS).map(([form, write]) => {
      const path = posix
        .relative(from, `${to}.ts`)
        .slice(0, -3)
        .replace(/^(?!\.)/, "./");
      return [posix.join(from, `${form}-of-${to.replaceAll("/", "-")}.ts`), write(path)];
    }),
  );
  return Object.fromEntries(modules);
}

const IT = "export const it = 1;\nexport type It = 1;";
const CYCLES = Object.fromEntries(
  Object.entries(FORMS).flatMap(([form, write]) => [
    [`play/${form}-there.ts`, `${write(`./${form}-back`)}\nexport const there = 1;`],
    [`play/${form}-back.ts`, `import "./${form}-there";\n${IT}`],
  ]),
);

/** The modules that each rule refuses. */
const refused = { noRestrictedImports: [], noImportCycles: [] };

beforeAll(() => {
  const root = mkdtempSync(join(tmpdir(), "mancala-layers-"));
  cpSync(new URL("../../biome.json", import.meta.url), join(root, "biome.json"));
  const modules = { ...importers([...ALLOWED, ...FORBIDDEN]), ...ROUNDABOUT, ...CYCLES };
  for (const [path, source] of Object.entries(modules)) {
    mkdirSync(dirname(join(root, "ui/src", path)), { recursive: true });
    writeFileSync(join(root, "ui/src", path), source);
  }
  const flags = ["--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = spawnSync(process.execPath, [BIOME, "lint", ...flags], {
    cwd: root,
    encoding: "utf8",
  });
  rmSync(root, { recursive: true });
  for (const [, rule, path] of stdout.matchAll(/^::error title=.*?(\w+),file=.*?ui.src.(.+?),/gm)) {
    refused[rule]?.push(path.replaceAll("\\", "/"));
  }
}, 60_000);

test("a module imports only from its own feature and the layers below, in any form", () => {
  expect(refused.noRestrictedImports.sort()).toEqual(
    Object.keys({ ...importers(FORBIDDEN), ...ROUNDABOUT }).sort(),
  );
});

test("a cycle is refused, whatever form of import closes it", () => {
  expect(refused.noImportCycles.sort()).toEqual(Object.keys(CYCLES).sort());
});

test("the page has only the folders and the depth that the rules were written for", () => {
  const paths = Object.keys(import.meta.glob(["./**/*.{ts,tsx}", "!./*.test.ts"]));
  const parts = paths.map((path) => path.split("/").slice(1));
  const layers = LAYERS.map((layer) => layer.split("/")[0]);
  expect(new Set(parts.map(([top]) => top))).toEqual(
    new Set([...layers, "bindings.ts", "features.ts", "main.tsx"]),
  );
  expect(Math.max(...parts.map(({ length }) => length))).toBe(4);
});
