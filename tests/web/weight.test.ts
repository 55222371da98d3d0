import { expect, test } from "vitest";
import { fetchedUntilFirstReply, total } from "./support/weight";

test("a first move and its reply take at most 600 KB, and none of the solver's data", async () => {
  const files = await fetchedUntilFirstReply();
  expect(total(files)).toBeLessThanOrEqual(600_000);
  expect(files.filter(({ name }) => name.endsWith(".wasm"))).toHaveLength(2);
  expect(files.filter(({ name }) => name.endsWith(".bin"))).toEqual([]);
});
