// Vite lowers syntax for the oldest webviews. It cannot supply what they lack, so the page is
// checked against MDN's compatibility data.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { needed } from "./dispensable";
import { readProject, tooNewInScripts } from "./scripts";
import { tooNewInStyles } from "./styles";
import { borrow, UI, WEBVIEWS } from "./support";

test("the built styles need nothing that the oldest webviews lack", async () => {
  const { build } = await import(pathToFileURL(borrow.resolve("vite")).href);
  const { output } = await build({ root: UI, logLevel: "silent", build: { write: false } });
  const sheets = output.filter((file) => file.fileName.endsWith(".css"));
  expect(sheets).not.toEqual([]);
  expect(needed(tooNewInStyles(WEBVIEWS, sheets.map((file) => file.source).join("\n")))).toEqual(
    [],
  );
});

test("the page calls nothing that the oldest webviews lack", () => {
  const { fileNames, options } = readProject(UI);
  const page = fileNames.filter((name) => name.includes("/ui/src/"));
  expect(page).not.toEqual([]);
  expect(needed(tooNewInScripts(WEBVIEWS, page, options))).toEqual([]);
});

test("newer styles are noticed", () => {
  const sheet = `
    a:has(b) { color: color-mix(in srgb, red, blue); width: 1cqw; translate: 1px; overflow: clip }
    b { height: 1dvh; top: 1lh; color: rgb(from red r g b) }
    @container (width > 0) { a { color: red; color: light-dark(red, blue) } }`;
  expect(tooNewInStyles(WEBVIEWS, sheet)).toEqual([
    ":has",
    "@container",
    "color-mix()",
    "container units",
    "dynamic viewport units",
    "line-height units",
    "overflow: clip",
    "relative colours",
    "translate",
  ]);
});

test("newer calls are noticed", () => {
  const folder = mkdtempSync(join(tmpdir(), "mancala-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "sample.ts");
  writeFileSync(
    file,
    `document.createElement("canvas").getContext("2d")?.roundRect(0, 0, 1, 1);
     document.body.inert = [1].at(0) === [1].toSorted()[0];
     new OffscreenCanvas(1, 1);
     navigator.vibrate?.(1);`,
  );
  expect(
    tooNewInScripts(WEBVIEWS, [file], { lib: ["lib.esnext.d.ts", "lib.dom.d.ts"], types: [] }),
  ).toEqual([
    "Array.toSorted",
    "CanvasRenderingContext2D.roundRect",
    "HTMLElement.inert",
    "OffscreenCanvas",
  ]);
});
