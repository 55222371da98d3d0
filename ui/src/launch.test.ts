// What is loaded when, read from the imports of the source.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { expect, test } from "vitest";

const raw = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [join(path), text]));
const sources = raw(
  import.meta.glob(["./**/*.{ts,tsx}", "!**/*.test.ts", "!./bindings.ts"], {
    query: "?raw",
    import: "default",
    eager: true,
  }),
);
const catalogue = raw(
  import.meta.glob("./strings/en/*.ftl", { query: "?raw", import: "default", eager: true }),
);
const fileOfMessage = Object.entries(catalogue).flatMap(([path, text]) =>
  [...text.matchAll(/^([\w-]+) =/gm)].map(([, id]) => [id, path.match(/(\w+)\.ftl/)[1]]),
);
const wordsAtLaunch = sources["strings/index.ts"].match(/\{([\w,]+)\}\.ftl/)[1].split(",");

function resolve(from, name) {
  const path = join(dirname(from), name);
  return [".ts", ".tsx", "/index.ts", "/index.tsx"]
    .map((end) => path + end)
    .find((one) => sources[one]);
}

/** `entry`, and every module that is loaded with it. */
function loadedWith(entry) {
  const found = new Set([entry]);
  for (const path of found) {
    for (const [, name] of sources[path].matchAll(
      /^(?:import|export) (?!type)[^;]*?"(\.[^"]+)";/gm,
    )) {
      if (resolve(path, name)) found.add(resolve(path, name));
    }
  }
  return [...found];
}

/** The messages that `modules` name, whole or by a prefix, and that lie in none of `files`. */
function lacking(modules, files) {
  return modules.flatMap((path) => {
    const calls = [...sources[path].matchAll(/\bt\(([^,()]*)/g)].map(([, first]) =>
      first.replace(/\$\{.*?(\}|$)/gs, " "),
    );
    const names = calls.flatMap((call) => [...call.matchAll(/(?:^|[?:]\s)\s*(["`])([\w-]+)/g)]);
    return names.flatMap(([, quote, name]) => {
      const meant = fileOfMessage.filter(([id]) =>
        quote === "`" ? id.startsWith(name) : id === name,
      );
      return meant.some(([, file]) => files.includes(file)) ? [] : [`${path}: ${name}`];
    });
  });
}

const stylesOf = (modules) =>
  modules
    .flatMap((path) =>
      [...sources[path].matchAll(/^import "(.+\.css)"/gm)].map(([, name]) =>
        join(dirname(path), name),
      ),
    )
    .map((path) => readFileSync(new URL(path, import.meta.url), "utf8"))
    .join("\n");
const classesIn = (styles) =>
  new Set([...styles.matchAll(/^\.([\w-]+)/gm)].map(([, name]) => name));

const atLaunch = loadedWith("main.tsx");

test("the launch loads no screen but the menu and no mode but Pepper's", () => {
  expect(atLaunch).toContain("board/board.ts");
  expect(atLaunch.filter((path) => /^features\//.test(path)).sort()).toEqual([
    "features/menu/sheet.tsx",
    "features/modes.ts",
    "features/pepper/presenter.tsx",
    "features/review/actions.tsx",
    "features/tutorial/offer.tsx",
  ]);
});

test("the launch loads the words that it says", () => {
  expect(lacking(atLaunch, wordsAtLaunch)).toEqual([]);
  expect(lacking(atLaunch, [])).not.toEqual([]);
});

const modes = [...sources["features/modes.ts"].matchAll(/import\("(.+?)"\).*?words: (\[.*?\])/gs)];

test.for(modes.map(([, name, words]) => [name, JSON.parse(words)]))(
  "%s is loaded with the words that it says",
  ([name, words]) => {
    const modules = loadedWith(resolve("features/modes.ts", name));
    expect(lacking(modules, [...wordsAtLaunch, ...words])).toEqual([]);
  },
);

test("whatever is loaded later brings the styles of its classes", () => {
  const styled = classesIn(stylesOf(Object.keys(sources)));
  const entries = Object.entries(sources).flatMap(([path, source]) =>
    [...source.matchAll(/import\("(.+?)"\)/g)].map(([, name]) => resolve(path, name)),
  );
  expect(entries).toContain("features/screens.ts");
  const unstyled = ["main.tsx", ...entries].flatMap((entry) => {
    const modules = loadedWith(entry);
    const loaded = classesIn(stylesOf([...atLaunch, ...modules]));
    return modules.flatMap((path) =>
      [...sources[path].matchAll(/\bclass=(?:"(.*?)"|\{(.*)\})/g)]
        .flatMap(([, plain, chosen]) => plain ?? chosen.match(/["`].*?["`]/g) ?? [])
        .flatMap((names) => names.match(/[\w-]+/g) ?? [])
        .filter((name) => styled.has(name) && !loaded.has(name))
        .map((name) => `${entry}: ${path} uses .${name}`),
    );
  });
  expect([...new Set(unstyled)]).toEqual([]);
});
