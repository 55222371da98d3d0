/** What a language's folder exports from its `index.ts`. */
export interface Language {
  /** `lang` on `<html>`, and the name of its folder. */
  tag: string;
  /** Whose plurals, lists and numbers it takes from `Intl`. */
  locale: string;
  /** A locale whose numbers, plurals and dates in figures it takes in place of its own. */
  figures?: string;
  dir: "ltr" | "rtl";
  /** The text of the files that a launch needs. */
  atLaunch: Record<string, string>;
  /** The other files, by their paths in the folder. */
  later: Record<string, () => Promise<string>>;
  /** Rewrites the text of every message, for a pseudo-language. */
  transform?(text: string): string;
}
