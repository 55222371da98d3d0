import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { pseudo } from "./pseudo";

/** The board's words come with the page. The other files are loaded with the screens that say them. */
const AT_LAUNCH = import.meta.glob<string>("./en/{board,common,pepper,platform,play,screens}.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});
const LATER = import.meta.glob<string>(
  ["./en/*.ftl", "!**/{board,common,pepper,platform,play,screens}.ftl"],
  { query: "?raw", import: "default" },
);

const bundle = new FluentBundle("en", {
  useIsolating: false,
  transform: globalThis.location?.search === "?pseudo" ? pseudo : undefined,
});
const loading = new Map<string, Promise<void> | undefined>();

function add(source: string): void {
  for (const error of bundle.addResource(new FluentResource(source))) console.error(error);
}

Object.values(AT_LAUNCH).forEach(add);

function load(paths: string[]): Promise<unknown> {
  for (const path of paths) if (!loading.has(path)) loading.set(path, LATER[path]?.().then(add));
  return Promise.all(paths.map((path) => loading.get(path)));
}

/** Loads files of the catalogue by name, such as `review`. */
export function loadWords(files: string[]): Promise<unknown> {
  return load(files.map((file) => `./en/${file}.ftl`));
}

export function loadAllWords(): Promise<unknown> {
  return load(Object.keys(LATER));
}

export type TextArguments = Record<string, FluentVariable>;

/** The catalogue's message `id`. A fault is logged, which fails any page test that meets it. */
export function t(id: string, values?: TextArguments): string {
  const pattern = bundle.getMessage(id)?.value;
  const errors: Error[] = pattern ? [] : [new Error("it is not in the catalogue, or not loaded")];
  const text = pattern ? bundle.formatPattern(pattern, values, errors) : id;
  for (const error of errors) console.error(`message ${id}: ${error.message}`);
  return text;
}
