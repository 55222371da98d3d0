// The English catalogue, held to the types made from it.

import { expect, test } from "vitest";
import { declarations } from "./generator";

const files = import.meta.glob("./en/**/*.ftl", { query: "?raw", import: "default", eager: true });
const sources = Object.values(files);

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
