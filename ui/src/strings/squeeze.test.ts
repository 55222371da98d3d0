import { FluentResource } from "@fluent/bundle";
import { expect, test } from "vitest";
import { squeezed } from "./squeeze";

const files = import.meta.glob("./*/**/*.ftl", { query: "?raw", import: "default", eager: true });
const parsed = (source) => new FluentResource(source).body;

test("every file is shipped shorter, and says just the same", () => {
  expect(Object.keys(files)).not.toEqual([]);
  for (const [path, source] of Object.entries(files)) {
    expect(squeezed(source).length, path).toBeLessThan(source.length);
    expect(parsed(squeezed(source)), path).toEqual(parsed(source));
  }
});
