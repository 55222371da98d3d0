// The browser version, as it is built, against the oldest browsers.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BUILT } from "../web/support/site";
import { needed } from "./dispensable";
import { assemble, validate } from "./modules";
import { readProject, tooNewInScripts } from "./scripts";
import { tooNewInStyles } from "./styles";
import { BROWSERS, UI, WEBVIEWS } from "./support";

function read(path, ending) {
  const folder = join(BUILT, path);
  const names = readdirSync(folder).filter((name) => name.endsWith(ending));
  expect(names).not.toEqual([]);
  return names.map((name) => readFileSync(join(folder, name)));
}

test("the styles need nothing that the oldest browsers lack", () => {
  expect(needed(tooNewInStyles(BROWSERS, read("assets", ".css").join("\n")))).toEqual([]);
});

test("the page and its workers call nothing that the oldest browsers lack", () => {
  const { fileNames, options } = readProject(UI);
  expect(fileNames).toContainEqual(expect.stringContaining("/ui/web/"));
  expect(needed(tooNewInScripts(BROWSERS, fileNames, options))).toEqual([]);
});

test("nor does the service worker", () => {
  const folder = `${UI}web/offline/worker/`;
  const options = { ...readProject(folder).options, types: [] };
  expect(tooNewInScripts(BROWSERS, [`${folder}service-worker.ts`], options)).toEqual([]);
});

test("the modules use no WebAssembly that the oldest browsers lack", () => {
  // These are the bytes that ship, before any is packed.
  const modules = read("../wasm", ".wasm");
  for (const module of modules) expect(() => validate(BROWSERS, module)).not.toThrow();
});

test("newer WebAssembly is noticed", () => {
  const simd = assemble("(module (func (result v128) (v128.const i64x2 0 0)))");
  validate(BROWSERS, simd);
  expect(() => validate(WEBVIEWS, simd)).toThrow();
  expect(() => validate(BROWSERS, assemble("(module (func (return_call 0)))"))).toThrow();
});
