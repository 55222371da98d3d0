// The English catalogue, held to the types made from it and to the code that says it.

import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";
import { declarations, readCatalogue, readMessages } from "./generator";

const files = import.meta.glob("./en/**/*.ftl", { query: "?raw", import: "default", eager: true });
const sources = Object.values(files);
const messages = readCatalogue(sources);

test("messages.ts is up to date: `npm run messages` makes it", async () => {
  await expect(declarations(sources)).toMatchFileSnapshot("./messages.ts");
});

test("a variable's type follows from the variants that it chooses among", () => {
  const source = `
bare = Hello
seeds = { $count ->
    [one] One seed
   *[other] { $count } seeds
}
taken = { $who ->
    [you] You took { seeds }.
   *[name] { $name } took { seeds }.
}`;
  expect(declarations([source]).match(/^ {2}.*/gm)).toEqual([
    '  "bare": object;',
    '  "seeds": { count: number };',
    '  "taken": { who: "you" | "name"; name: string | number; count: number };',
  ]);
});

test.for([
  [["a = { $b"], "Expected token"],
  [["a = A", "a = B"], "two messages a"],
  [["a = { b }"], "a refers to b"],
])("%j is refused", ([faulty, why]) => {
  expect(() => declarations(faulty)).toThrow(why);
});

test("a message refers only to those that are loaded whenever it is", () => {
  const idsIn = (path) => readMessages(files[path]).map(([id]) => id);
  const paths = Object.keys(files);
  const atLaunch = paths.filter((path) => path.includes("/launch/")).flatMap(idsIn);
  const unloaded = paths.flatMap((path) => {
    const loaded = new Set([...atLaunch, ...idsIn(path)]);
    return idsIn(path).filter((id) =>
      [...messages.get(id).references].some((to) => !loaded.has(to)),
    );
  });
  expect(unloaded).toEqual([]);
});

/** The ids that the page's calls of `t` and `tCase` can name, by the types of their arguments. */
function idsSaid() {
  const folder = fileURLToPath(new URL("../..", import.meta.url));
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

  const said = [];
  const visit = (node) => {
    const called = ts.isCallExpression(node) && node.expression.getText();
    if (called === "t") said.push(...literals(checker.getTypeAtLocation(node.arguments[0])));
    if (called === "tCase") {
      const [prefix, value] = node.arguments;
      said.push(...namesOf(value).map((name) => `${prefix.text}-${name}`));
    }
    ts.forEachChild(node, visit);
  };
  for (const name of fileNames) if (!name.includes("/strings/")) visit(program.getSourceFile(name));
  return said;
}

test("every message is used", { timeout: 300_000 }, () => {
  const used = new Set(idsSaid().flatMap((id) => [id, ...messages.get(id).references]));
  expect([...messages.keys()].filter((id) => !used.has(id))).toEqual([]);
});
