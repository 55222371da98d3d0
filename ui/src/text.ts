import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { pseudo } from "./pseudo";

const catalogue = import.meta.glob<string>("./strings/en/*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});

const bundle = new FluentBundle("en", {
  useIsolating: false,
  transform: globalThis.location?.search === "?pseudo" ? pseudo : undefined,
});
for (const source of Object.values(catalogue)) {
  for (const error of bundle.addResource(new FluentResource(source))) console.error(error);
}

export type TextArguments = Record<string, FluentVariable>;

/** The catalogue's message `id`. A fault is logged, which fails any page test that meets it. */
export function t(id: string, values?: TextArguments): string {
  const pattern = bundle.getMessage(id)?.value;
  const errors: Error[] = pattern ? [] : [new Error("it is not in the catalogue")];
  const text = pattern ? bundle.formatPattern(pattern, values, errors) : id;
  for (const error of errors) console.error(`message ${id}: ${error.message}`);
  return text;
}
