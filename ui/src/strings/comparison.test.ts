// Every language, held to the English.

import { expect, test } from "vitest";
import { faultsOf } from "./comparison";
import { LANGUAGE_NAMES } from "./names";

const sources = import.meta.glob("./*/**/*.ftl", { query: "?raw", import: "default", eager: true });
const languages = import.meta.glob("./*/index.ts", { import: "default", eager: true });

const filesOf = (tag) =>
  Object.fromEntries(
    Object.entries(sources)
      .filter(([path]) => path.startsWith(`./${tag}/`))
      .map(([path, text]) => [path.slice(tag.length + 3), text]),
  );

test.for(Object.values(languages))(
  "$tag has every message, with its variables",
  ({ tag, locale, figures }) => {
    expect(faultsOf(filesOf(tag), filesOf("en"), figures ?? locale)).toEqual([]);
  },
);

test("every language is offered, under the name of its folder", () => {
  const folders = Object.keys(LANGUAGE_NAMES).map((tag) => [`./${tag}/index.ts`, tag]);
  const tags = Object.entries(languages).map(([path, { tag }]) => [path, tag]);
  expect(folders.sort()).toEqual(tags.sort());
});

const ENGLISH = {
  "a.ftl": "took = { $who ->\n [you] You took { $count }.\n *[name] They took { $count }.\n}",
  "b.ftl": "seeds = seeds",
};

test.for([
  ["", "took is missing"],
  ["took = { $count }\ngave = Gave", "gave is unused"],
  ["took = { $count }\n-seed = seed", "-seed is unused"],
  ["took = Took", "leaves out $count"],
  ["took = { $count } { $name }", "has $name, which it is not given"],
  ["took = { $who ->\n [me] A\n *[name] { $count }\n}", "chooses [me]"],
  ["took = { $count ->\n [one] A\n [many] B\n *[other] { $count }\n}", "no plural form [few]"],
  ["took = { $count } { seeds }", "refers to seeds, which may not be loaded"],
])("%j is refused: %s", ([source, why]) => {
  const faults = faultsOf({ ...ENGLISH, "a.ftl": source }, ENGLISH, "ru");
  expect(faults).toEqual([expect.stringContaining(why)]);
});
