/** Holds a translation to the English. The page never loads this. */

import * as fluent from "@fluent/syntax";
import { readCatalogue, readMessages } from "./generator";

/** The text of a language's files, by their paths in its folder. */
export type Files = Record<string, string>;

const CATEGORIES = ["zero", "one", "two", "few", "many", "other"];
const isNumber = (key: string) => CATEGORIES.includes(key) || /^-?\d/.test(key);

/** What one message or term holds in its own text. */
class Parts extends fluent.Visitor {
  /** The variables that it shows, and does not only choose by. */
  readonly shown = new Set<string>();
  readonly terms = new Set<string>();
  readonly choices: { variable: string; keys: string[] }[] = [];

  visitVariableReference({ id }: fluent.VariableReference): void {
    this.shown.add(id.name);
  }

  visitTermReference({ id }: fluent.TermReference): void {
    this.terms.add(`-${id.name}`);
  }

  visitSelectExpression({ selector, variants }: fluent.SelectExpression): void {
    const keys = variants.map(({ key }) =>
      key instanceof fluent.Identifier ? key.name : key.value,
    );
    if (selector instanceof fluent.VariableReference) {
      this.choices.push({ variable: selector.id.name, keys });
    }
    for (const variant of variants) this.visit(variant);
  }
}

function entriesOf(files: Files): Map<string, { path: string; parts: Parts }> {
  const entries = new Map<string, { path: string; parts: Parts }>();
  for (const [path, source] of Object.entries(files)) {
    for (const entry of fluent.parse(source, {}).body) {
      if (!(entry instanceof fluent.Message || entry instanceof fluent.Term)) continue;
      const parts = new Parts();
      parts.visit(entry);
      entries.set(`${entry instanceof fluent.Term ? "-" : ""}${entry.id.name}`, { path, parts });
    }
  }
  return entries;
}

/** Every way in which `files`, in `locale`, could fail where the English does not. */
export function faultsOf(files: Files, english: Files, locale: string): string[] {
  const ids = (source = "") => readMessages(source).map(([id]) => id);
  const misplaced = Object.keys({ ...english, ...files }).flatMap((path) => {
    const [own, wanted] = [ids(files[path]), ids(english[path])];
    return [
      ...wanted.filter((id) => !own.includes(id)).map((id) => `${path}: ${id} is missing`),
      ...own.filter((id) => !wanted.includes(id)).map((id) => `${path}: ${id} is unused`),
    ];
  });
  if (misplaced.length > 0) return misplaced;

  const [needs, givens] = [files, english].map((it) => readCatalogue(Object.values(it)));
  const [entries, originals] = [entriesOf(files), entriesOf(english)];
  const rules = new Intl.PluralRules(locale);
  const forms = new Set(Array.from({ length: 200 }, (_, below) => rules.select(below + 1)));
  const usedTerms = new Set([...entries.values()].flatMap(({ parts }) => [...parts.terms]));

  return [...entries].flatMap(([id, { path, parts }]) => {
    const [need, given] = [needs?.get(id), givens?.get(id)];
    if (!need || !given) return usedTerms.has(id) ? [] : [`${path}: ${id} is unused`];
    const faults: string[] = [];

    for (const variable of need.variables.keys()) {
      if (!given.variables.has(variable)) faults.push(`has $${variable}, which it is not given`);
    }
    const shown = [id, ...given.references].flatMap((it) => [
      ...(originals.get(it)?.parts.shown ?? []),
    ]);
    for (const variable of new Set(shown)) {
      if (!need.variables.has(variable)) faults.push(`leaves out $${variable}`);
    }

    for (const { variable, keys } of parts.choices) {
      const known = given.variables.get(variable) ?? new Set();
      const isClosed = known.size > 0 && !known.has("other");
      for (const key of keys.filter((key) => isClosed && !isNumber(key) && !known.has(key))) {
        faults.push(`chooses [${key}], which $${variable} never is`);
      }
      const isPlural = keys.some((key) => key !== "other" && CATEGORIES.includes(key));
      for (const form of [...forms].filter((form) => isPlural && !keys.includes(form))) {
        faults.push(`has no plural form [${form}] for $${variable}`);
      }
    }

    // Only the files that the English needs are sure to be loaded with it.
    const loaded = [id, ...given.references].map((it) => originals.get(it)?.path);
    for (const other of [...need.references, ...parts.terms]) {
      const where = entries.get(other)?.path;
      if (!where?.startsWith("launch/") && !loaded.includes(where ?? "")) {
        faults.push(`refers to ${other}, which may not be loaded`);
      }
    }
    return faults.map((fault) => `${path}: ${id} ${fault}`);
  });
}
