/** Reads `.ftl` files, and makes the text of `messages.ts`. The page never loads this. */

import * as fluent from "@fluent/syntax";

const PLURALS = ["zero", "one", "two", "few", "many"];

/** What one message takes. */
export class Needs extends fluent.Visitor {
  /** Each variable, with the keys of the variants that it chooses among. */
  readonly variables = new Map<string, Set<string>>();
  /** The messages that it refers to. They are given its variables. */
  readonly references = new Set<string>();

  visitVariableReference({ id }: fluent.VariableReference): void {
    this.add(id.name, []);
  }

  visitMessageReference({ id }: fluent.MessageReference): void {
    this.references.add(id.name);
  }

  visitSelectExpression(select: fluent.SelectExpression): void {
    const { selector, variants } = select;
    if (selector instanceof fluent.VariableReference) {
      const keys = variants.map(({ key }) =>
        key instanceof fluent.Identifier ? key.name : key.value,
      );
      this.add(selector.id.name, keys);
    }
    this.genericVisit(select);
  }

  add(variable: string, keys: Iterable<string>): void {
    this.variables.set(variable, new Set([...(this.variables.get(variable) ?? []), ...keys]));
  }
}

/** The messages of a file. Throws on one that cannot be parsed, which the page would pass over. */
export function readMessages(source: string): [string, Needs][] {
  return fluent.parse(source, {}).body.flatMap((entry): [string, Needs][] => {
    if (entry instanceof fluent.Junk) {
      throw new Error(`${entry.annotations[0]?.message}: ${entry.content}`);
    }
    if (!(entry instanceof fluent.Message)) return [];
    const needs = new Needs();
    needs.visit(entry);
    return [[entry.id.name, needs]];
  });
}

/** Each message of `sources`, with the needs of those that it refers to added to its own. */
export function readCatalogue(sources: string[]): Map<string, Needs> {
  const messages = new Map<string, Needs>();
  for (const [id, needs] of sources.flatMap(readMessages)) {
    if (messages.has(id)) throw new Error(`there are two messages ${id}`);
    messages.set(id, needs);
  }
  for (const [id, needs] of messages) {
    for (const reference of needs.references) {
      const other = messages.get(reference);
      if (!other) throw new Error(`${id} refers to ${reference}, which is no message`);
      for (const [variable, keys] of other.variables) needs.add(variable, keys);
      for (const further of other.references) needs.references.add(further);
    }
  }
  return messages;
}

/** A selector takes only the names of its variants, unless the default is `other`. */
function typeOf(keys: Set<string>): string {
  if (keys.size === 0) return "string | number";
  const isNumber = (key: string) => PLURALS.includes(key) || /^-?\d/.test(key);
  const names = [...keys].filter((key) => !isNumber(key) && key !== "other");
  if (names.length === 0) return "number";
  const strings = keys.has("other") ? ["string"] : names.map((name) => `"${name}"`);
  return [...strings, ...([...keys].some(isNumber) ? ["number"] : [])].join(" | ");
}

export function declarations(sources: string[]): string {
  const lines = [...readCatalogue(sources)].map(([id, { variables }]) => {
    const fields = [...variables].map(([name, keys]) => `${name}: ${typeOf(keys)}`);
    return `  "${id}": ${fields.length > 0 ? `{ ${fields.join("; ")} }` : "object"};\n`;
  });
  return `// biome-ignore-all format: made from the English catalogue by \`npm run messages\`

/** Each message's id, and its variables. */
export interface Messages {
${lines.sort().join("")}}
`;
}
