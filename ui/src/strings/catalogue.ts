/** The language in use, and those of its files that have been loaded. */

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { Language } from "./language";

const FOLDERS = import.meta.glob<Language>("./*/index.ts", { import: "default" });

class Catalogue {
  private readonly bundle: FluentBundle;
  private readonly loading = new Map<string, Promise<void>>();

  constructor(
    readonly language: Language,
    /** False while the player has chosen none, and is given English. */
    readonly isChosen: boolean,
  ) {
    this.bundle = new FluentBundle(language.locale, { transform: language.transform });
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

/** There is none until `loadLanguage` has resolved. */
export let catalogue: Catalogue;
let opening: Promise<Catalogue>;

/**
 * Loads the launch's words in the language of the folder `tag`, or in English if none was chosen,
 * and makes it the language in use. A `pseudo` of "rtl" gives the right-to-left pseudo-language,
 * and any other the left-to-right one.
 */
export async function loadLanguage(
  tag: string | null,
  pseudo: string | null = null,
): Promise<Language> {
  opening = open(tag, pseudo);
  catalogue = await opening;
  return catalogue.language;
}

async function open(tag: string | null, pseudo: string | null): Promise<Catalogue> {
  const language = await FOLDERS[`./${tag ?? "en"}/index.ts`]?.();
  if (!language) throw new Error(`strings has no folder for the language ${tag}`);
  if (pseudo === null) return new Catalogue(language, tag !== null);
  const { PSEUDO } = await import("./pseudo");
  return new Catalogue({ ...language, ...PSEUDO[pseudo === "rtl" ? "rtl" : "ltr"] }, true);
}

/** Loads files of the language in use by name, such as `review`. */
export async function loadWords(files: readonly string[]): Promise<void> {
  await (await opening).load((path) => files.some((file) => path === `./${file}.ftl`));
}

/** All but the guide's chapters on single games, each of which waits until it is opened. */
export async function loadAllWords(): Promise<void> {
  await (await opening).load((path) => !path.includes("/chapters/"));
}
