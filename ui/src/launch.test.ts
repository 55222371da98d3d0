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
  import.meta.glob("./strings/en/**/*.ftl", { query: "?raw", import: "default", eager: true }),
);
const fileOfMessage = Object.entries(catalogue).flatMap(([path, text]) =>
  [...text.matchAll(/^([\w-]+) =/gm)].map(([, id]) => [id, path.match(/(\w+)\.ftl/)[1]]),
);
const wordsAtLaunch = Object.keys(catalogue).flatMap(
  (path) => path.match(/launch\/(\w+)/)?.[1] ?? [],
);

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
    const calls = [...sources[path].matchAll(/\bt(Case)?\(([^,()]*)/g)].map(([, byCase, first]) =>
      byCase ? first.replace(/^"(.*)"$/, "`$1-") : first.replace(/\$\{.*?(\}|$)/gs, " "),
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

/** The text in the quotes of `code`, without the variables of its templates. */
const literalsIn = (code) => [
  ...(code.match(/".*?"/g) ?? []),
  ...(code.replace(/\$\{.*?\}/g, " ").match(/`.*?`/g) ?? []),
];

const atLaunch = loadedWith("main.tsx");

/** The modules that `source`, which lies at `path`, loads by `import()`. */
const deferredBy = (path, source = sources[path]) =>
  [...source.matchAll(/import\("(.+?)"\)/g)].map(([, name]) => resolve(path, name));
const deferred = [...new Set(Object.keys(sources).flatMap((path) => deferredBy(path)))];
const manifests = Object.keys(sources).filter((path) =>
  sources[path].includes("satisfies Feature"),
);

test("the launch loads every manifest, and nothing that one of them defers", () => {
  expect(manifests).not.toEqual([]);
  expect(atLaunch).toEqual(expect.arrayContaining(manifests));
  expect(deferred).not.toEqual([]);
  expect(deferred.filter((path) => atLaunch.includes(path))).toEqual([]);
});

test("the launch loads the words that it says", () => {
  expect(lacking(atLaunch, wordsAtLaunch)).toEqual([]);
  expect(lacking(atLaunch, [])).not.toEqual([]);
});

/** The sheets and the parts of Settings are loaded with the whole catalogue. */
const WITH_ALL_WORDS = /^ {2}(sheets: \{.*?\},|settings: .*?,)$/gms;

test.for(manifests)("%s names the words that its presenters and hooks say", (path) => {
  const words = JSON.parse(sources[path].match(/^ {2}words: (\[.*?\])/ms)?.[1] ?? "[]");
  const modules = deferredBy(path, sources[path].replace(WITH_ALL_WORDS, "")).flatMap(loadedWith);
  expect(lacking(modules, [...wordsAtLaunch, ...words])).toEqual([]);
});

test("whatever is loaded later brings the styles of its classes", () => {
  const styled = classesIn(stylesOf(Object.keys(sources)));
  const unstyled = ["main.tsx", ...deferred].flatMap((entry) => {
    const modules = loadedWith(entry);
    const loaded = classesIn(stylesOf([...atLaunch, ...modules]));
    return modules.flatMap((path) =>
      [...sources[path].matchAll(/\bclass=(?:"(.*?)"|\{(.*)\})/g)]
        .flatMap(([, plain, chosen]) => plain ?? literalsIn(chosen))
        .flatMap((names) => names.match(/[\w-]+/g) ?? [])
        .filter((name) => styled.has(name) && !loaded.has(name))
        .map((name) => `${entry}: ${path} uses .${name}`),
    );
  });
  expect([...new Set(unstyled)]).toEqual([]);
});
