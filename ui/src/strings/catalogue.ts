/** The language in use, and those of its files that have been loaded. */

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { signal } from "@preact/signals";
import type { Language } from "./language";

const FOLDERS = import.meta.glob<Language>("./*/index.ts", { import: "default" });

class Catalogue {
  private readonly bundle: FluentBundle;
  private readonly loading = new Map<string, Promise<void>>();

  constructor(
    readonly language: Language,
    /** False while the player has chosen none, and is given the device's. */
    readonly isChosen: boolean,
  ) {
    this.bundle = new FluentBundle(language.figures ?? language.locale, {
      transform: language.transform,
    });
    for (const source of Object.values(language.atLaunch)) this.add(source);
  }

  async load(isWanted: (path: string) => boolean): Promise<void> {
    for (const [path, read] of Object.entries(this.language.later)) {
      if (!isWanted(path) || this.loading.has(path)) continue;
      const loaded = read().then((source) => this.add(source));
      this.loading.set(path, loaded);
      // The next load tries it again.
      loaded.catch(() => this.loading.delete(path));
    }
    await Promise.all([...this.loading].map(([path, loaded]) => isWanted(path) && loaded));
  }

  has(path: string): boolean {
    return this.loading.has(path);
  }

  /** A fault is logged, which fails any page test that meets it. */
  format(id: string, values: Record<string, FluentVariable>): string {
    const pattern = this.bundle.getMessage(id)?.value;
    const errors = pattern ? [] : [new Error("it is not in the catalogue, or not loaded")];
    const text = pattern ? this.bundle.formatPattern(pattern, values, errors) : id;
    for (const error of errors) console.error(`message ${id}: ${error.message}`);
    return text;
  }

  private add(source: string): void {
    for (const error of this.bundle.addResource(new FluentResource(source))) console.error(error);
  }
}

/** There is none until `loadLanguage` has resolved. Whatever reads it is drawn again when it changes. */
export const catalogue = signal<Catalogue>(undefined as never);
let opening: Promise<unknown> = Promise.resolve();

const loaderOf = (tag: string | null) => FOLDERS[`./${tag}/index.ts`];

export const languageTag = (): string => catalogue.value.language.tag;

/** Some systems still give these. */
const OLD_TAGS: Record<string, string> = { tl: "fil", in: "id" };

/** The first of the device's languages that has a folder. Its list may hold anything, such as `C`. */
export function deviceTag(): string {
  const tags = navigator.languages.map((tag) => tag.replace(/[^a-z].*/, ""));
  return tags.map((tag) => OLD_TAGS[tag] ?? tag).find(loaderOf) ?? "en";
}

/**
 * Makes the language of the folder `tag` the one in use, or the device's if there is no such folder.
 * A `pseudo` of "rtl" gives the right-to-left pseudo-language, and any other the left-to-right one.
 */
export function loadLanguage(tag: string | null, pseudo: string | null = null): Promise<Language> {
  const opened = opening.then(async () => {
    catalogue.value = await fetchLanguage(tag, pseudo);
    return catalogue.peek().language;
  });
  opening = opened.catch(() => {});
  return opened;
}

/** A language with all the files that the one in use has. */
export async function fetchLanguage(
  tag: string | null,
  pseudo: string | null = null,
): Promise<Catalogue> {
  const [last, next] = [catalogue.peek(), await open(tag, pseudo)];
  if (last) await next.load((path) => last.has(path));
  return next;
}

async function open(tag: string | null, pseudo: string | null): Promise<Catalogue> {
  const chosen = loaderOf(pseudo === null ? tag : "en");
  const language = (await (chosen ?? loaderOf(deviceTag()))?.()) as Language;
  if (pseudo === null) return new Catalogue(language, chosen !== undefined);
  const { PSEUDO } = await import("./pseudo");
  return new Catalogue({ ...language, ...PSEUDO[pseudo === "rtl" ? "rtl" : "ltr"] }, true);
}

async function load(isWanted: (path: string) => boolean): Promise<void> {
  await opening;
  await catalogue.peek().load(isWanted);
}

/** Loads files of the language in use by name, such as `review`. */
export async function loadWords(files: readonly string[]): Promise<void> {
  await load((path) => files.some((file) => path === `./${file}.ftl`));
}

/** All but the guide's chapters on single games, each of which waits until it is opened. */
export async function loadAllWords(): Promise<void> {
  await load((path) => !path.includes("/chapters/"));
}
