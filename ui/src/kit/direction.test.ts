// The page turns round for a right-to-left language only if its styles name no physical side.

import { readdirSync, readFileSync } from "node:fs";
import { list, parse } from "postcss";
import { expect, test } from "vitest";

/** A notch or a rounded corner is where it is, whatever the language. */
const PHYSICAL = [
  "kit/layers.css: dialog { inset }",
  "kit/layers.css: .sheet[open] { padding }",
  "play/play-screen.css: .play { padding }",
];

const SIDE = /(^|[\s-])(left|right)\b/;
const FOUR_SIDES = /^(margin|padding|inset|border-(width|style|color))$/;

function isPhysical({ prop, value }) {
  if (prop.startsWith("--")) return false;
  const [first, second = first, third = first, fourth = second] = list.space(value);
  if (FOUR_SIDES.test(prop)) return second !== fourth;
  if (prop === "border-radius") return first !== second || third !== fourth;
  return SIDE.test(prop) || SIDE.test(value);
}

function physicalIn(sheet) {
  const found = [];
  parse(sheet).walkDecls((declaration) => {
    if (isPhysical(declaration))
      found.push(`${declaration.parent.selector} { ${declaration.prop} }`);
  });
  return found;
}

test("no style names the left or the right, but for the safe area", () => {
  const source = new URL("..", import.meta.url);
  const found = readdirSync(source, { recursive: true })
    .filter((path) => path.endsWith(".css"))
    .flatMap((path) =>
      physicalIn(readFileSync(new URL(path, source), "utf8")).map(
        (rule) => `${path.replaceAll("\\", "/")}: ${rule}`,
      ),
    );
  expect(found.sort()).toEqual([...PHYSICAL].sort());
});

test.for([
  "left: 0",
  "margin-right: 1px",
  "border-top-left-radius: 1px",
  "text-align: right",
  "background: url(a) left / 50%",
  "padding: 0 1px 0 calc(1px + 1px)",
  "border-radius: 1px 2px 2px",
])("%s is noticed", (declaration) => {
  expect(physicalIn(`a { margin: 0 1px 2px; inset-inline-end: 0; ${declaration} }`)).toHaveLength(
    1,
  );
});
