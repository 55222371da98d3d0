/** Keeps the page in the language of the settings. */

import { loadLanguage, t } from "../strings";

/** The last language is noted here, so that a launch can fetch it before the settings have come. */
const NOTE = "language";

let asked: string | null | undefined;

/** Changes to `tag`, or for null to the device's language, unless that was the last asked for. */
export function speak(tag: string | null): Promise<void> {
  if (tag === asked) return Promise.resolve();
  asked = tag;
  return loadLanguage(tag, new URLSearchParams(location.search).get("pseudo")).then(
    ({ tag: lang, dir }) => {
      Object.assign(document.documentElement, { lang, dir });
      document.title = t("app-name");
      withNotes((notes) => (tag ? notes.setItem(NOTE, tag) : notes.removeItem(NOTE)));
    },
  );
}

export function speakAsLastTime(): Promise<void> {
  return speak(withNotes((notes) => notes.getItem(NOTE)) ?? null);
}

/** A browser may forbid them, which costs only a second language at launch. */
function withNotes<Result>(use: (notes: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
