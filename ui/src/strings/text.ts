import type { FluentVariable } from "@fluent/bundle";
import { type ComponentChild, h } from "preact";
import { markedIfMixed, unmarked, withBdi } from "./bidi";
import { catalogue } from "./catalogue";
import type { Messages } from "./messages";

export type MessageId = keyof Messages;

/** The variables of all the messages that `Id` may be. */
type Values<Id extends MessageId> = {
  [Each in Id]: (values: Messages[Each]) => void;
}[Id] extends (values: infer All) => void
  ? All
  : never;

/** An unknown id makes `Id` every id. Asking nothing more then leaves the error on the id. */
type Arguments<Id extends MessageId> = MessageId extends Id
  ? [values?: object]
  : object extends Values<Id>
    ? []
    : [values: Values<Id>];

/** The message `id` in the language in use. */
export function t<Id extends MessageId>(id: Id, ...values: Arguments<Id>): string;
export function t(id: string, values: object = {}): string {
  return plain(format(id, values));
}

/** What names one of the messages `PREFIX-NAME`, and holds its variables. */
type Case<Prefix extends string> = {
  [Id in MessageId]: Messages[Id] &
    (Id extends `${Prefix}-${infer Name}` ? { kind: Name } | { code: Name } : never);
}[MessageId];

/** The message `PREFIX-KIND` for one case of a backend's union, whose fields are its variables. */
export function tCase<Prefix extends string>(prefix: Prefix, value: Case<Prefix>): string;
export function tCase(prefix: string, value: { kind: string } | { code: string }): string {
  return plain(format(`${prefix}-${"kind" in value ? value.kind : value.code}`, value));
}

/** The message `id`, with each variable in bold wherever the language puts it. */
export function tBold<Id extends MessageId>(id: Id, values: Values<Id> & object): ComponentChild[] {
  return withBdi(format(id, values), undefined, (inside) => h("b", { dir: "auto" }, inside));
}

function plain(text: string): string {
  return markedIfMixed(text, catalogue.value.language.dir);
}

function format(id: string, values: object): string {
  // A mark in a name could close the isolation round it.
  const variables = Object.entries(values).map(([name, value]): [string, FluentVariable] => [
    name,
    typeof value === "string" ? unmarked(value) : value,
  ]);
  return catalogue.value.format(id, Object.fromEntries(variables));
}

/** Whole texts, of which those that do not apply are left out. */
type Texts = (string | false | null | undefined)[];

/** Whole sentences, one after another. */
export function sentences(...texts: Texts): string {
  return texts.filter(Boolean).join(" ");
}

/** Labels side by side, such as "Kalaha · 5 min + 3 s". */
export function labels(...texts: Texts): string {
  return texts.filter(Boolean).join(" · ");
}
