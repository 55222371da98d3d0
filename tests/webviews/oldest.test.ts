// Vite lowers syntax for the oldest webviews. It cannot supply what they lack, so the page is
// checked against MDN's compatibility data.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { readProject, tooNewInScripts } from "./scripts";
import { tooNewInStyles } from "./styles";
import { borrow, UI } from "./support";

/** Missing somewhere, and the game is whole without them. */
const DISPENSABLE = new Set([
  // WKWebView's bounce is turned off by Tauri.
  "overscroll-behavior",
  // An iPhone has no pointer, and no grip on a text area.
  "cursor",
  "resize",
  // Only Windows forces colours.
  "@media forced-colors",
  "forced-color-adjust",
  // These only even out lines of text.
  "text-wrap",
  "text-wrap-style",
]);

const needed = (features) => features.filter((feature) => !DISPENSABLE.has(feature.split(": ")[0]));

test("the built styles need nothing that the oldest webviews lack", async () => {
  const { build } = await import(pathToFileURL(borrow.resolve("vite")).href);
  const { output } = await build({ root: UI, logLevel: "silent", build: { write: false } });
  const sheets = output.filter((file) => file.fileName.endsWith(".css"));
  expect(sheets).not.toEqual([]);
  expect(needed(tooNewInStyles(sheets.map((file) => file.source).join("\n")))).toEqual([]);
});

test("the page calls nothing that the oldest webviews lack", () => {
  const { fileNames, options } = readProject(UI);
  expect(needed(tooNewInScripts(fileNames, options))).toEqual([]);
});

test("newer styles are noticed", () => {
  const sheet = `
    a:has(b) { color: color-mix(in srgb, red, blue); width: 1cqw; translate: 1px; overflow: clip }
    b { height: 1dvh; top: 1lh; color: rgb(from red r g b) }
    @container (width > 0) { a { color: red; color: light-dark(red, blue) } }`;
  expect(tooNewInStyles(sheet)).toEqual([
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
  expect(tooNewInScripts([file], { lib: ["lib.esnext.d.ts", "lib.dom.d.ts"], types: [] })).toEqual([
    "Array.toSorted",
    "CanvasRenderingContext2D.roundRect",
    "HTMLElement.inert",
    "OffscreenCanvas",
  ]);
});
