import { expect, test } from "vitest";
import { t } from "./index";

const sources = import.meta.glob(["../**/*.{ts,tsx}", "!../**/*.test.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});

test("every message that the page names is in the catalogue", () => {
  const catalogue = Object.values(
    import.meta.glob("./en/*.ftl", { query: "?raw", import: "default", eager: true }),
  ).join("\n");
  const known = new Set([...catalogue.matchAll(/^([\w-]+) =/gm)].map((found) => found[1]));
  const named = Object.values(sources).flatMap((source) =>
    [...source.matchAll(/\bt\(\s*"([\w-]+)"/g)].map((found) => found[1]),
  );
  expect(named.length).toBeGreaterThan(0);
  expect(named.filter((id) => !known.has(id))).toEqual([]);
});

test("a count of one is singular", () => {
  expect(t("seeds", { count: 1 })).toBe("1 seed");
  expect(t("seeds", { count: 2 })).toBe("2 seeds");
  expect(t("pearls", { count: 0 })).toBe("0 pearls");
});
