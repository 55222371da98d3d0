// What is loaded when, read from the imports and the types of the source.

import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path/posix";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";
import { readCatalogue, readMessages } from "./strings/generator";

const raw = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [join(path), text]));
const sources = raw(
  import.meta.glob(["./**/*.{ts,tsx}", "!**/*.test*.ts", "!./bindings.ts"], {
    query: "?raw",
    import: "default",
    eager: true,
  }),
);
const catalogue = raw(
  import.meta.glob("./strings/en/**/*.ftl", { query: "?raw", import: "default", eager: true }),
);
const messages = readCatalogue(Object.values(catalogue));
const nameOf = (path) => basename(path, ".ftl");
const fileOfMessage = new Map(
  Object.entries(catalogue).flatMap(([path, text]) =>
    readMessages(text).map(([id]) => [id, nameOf(path)]),
  ),
);
const wordsAtLaunch = Object.keys(catalogue)
  .filter((path) => path.includes("/launch/"))
  .map(nameOf);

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

/** For each module, the ids that its calls can name by their arguments' types, and those they refer to. */
function idsSaid() {
  const folder = fileURLToPath(new URL("..", import.meta.url));
  const { config } = ts.readConfigFile(`${folder}tsconfig.json`, ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, folder);
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const members = (type) => (type.isUnion() ? type.types : [type]);
  const literals = (type) =>
    members(checker.getBaseConstraintOfType(type) ?? type).map((one) => one.value);
  const namesOf = (value) =>
    members(checker.getTypeAtLocation(value)).flatMap((one) =>
      literals(checker.getTypeOfSymbol(one.getProperty("kind") ?? one.getProperty("code"))),
    );

  const saidIn = (path) => {
    const ids = [];
    const visit = (node) => {
      const called = ts.isCallExpression(node) && node.expression.getText();
      const [first, value] = node.arguments ?? [];
      if (["t", "tBold"].includes(called)) ids.push(...literals(checker.getTypeAtLocation(first)));
      if (called === "tCase") ids.push(...namesOf(value).map((name) => `${first.text}-${name}`));
      ts.forEachChild(node, visit);
    };
    if (!path.startsWith("strings/")) visit(program.getSourceFile(`${folder}src/${path}`));
    return ids.flatMap((id) => [id, ...messages.get(id).references]);
  };
  return new Map(Object.keys(sources).map((path) => [path, saidIn(path)]));
}

const said = idsSaid();

/** The messages that `modules` may say, and that lie in none of `files`. */
const lacking = (modules, files) =>
  modules.flatMap((path) =>
    [...new Set(said.get(path))]
      .filter((id) => !files.includes(fileOfMessage.get(id)))
      .map((id) => `${path}: ${id}`),
  );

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

test("every message is said somewhere", () => {
  const used = new Set([...said.values()].flat());
  // The browser version says its own, from outside this folder.
  const web = Object.values(
    import.meta.glob("../web/**/*.{ts,tsx}", { query: "?raw", import: "default", eager: true }),
  ).join();
  const nameInWeb = (id) => id.replace(/^halt-([a-z]+([A-Z][a-z]+)?)(-title)?$/, "$1");
  const isSaidInWeb = (id) => web.includes(id) || web.includes(`"${nameInWeb(id)}"`);
  const own = [...messages.keys()].filter(
    (id) => fileOfMessage.get(id) !== "browser" || !isSaidInWeb(id),
  );
  expect(own.filter((id) => !used.has(id))).toEqual([]);
});

test("the launch loads the words that it says", () => {
  expect(lacking(atLaunch, wordsAtLaunch)).toEqual([]);
  expect(lacking(atLaunch, [])).not.toEqual([]);
});

/** The sheets, and what features add to them, are loaded with the whole catalogue. */
const WITH_ALL_WORDS = /^ {2}(sheets: \{.*?\},|(?:settings|friendWay|today): .*?,)$/gms;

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
