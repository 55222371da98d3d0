/** Keeps the page in the language of the settings. */

import { loadLanguage, t } from "../strings";

/** The last language is noted here, so that a launch can fetch it before the settings have come. */
const NOTE = "language";

let asked: string | null | undefined;

/** Changes to `tag`, or for null to the device's language, unless that was the last asked for. */
export async function speak(tag: string | null): Promise<void> {
  if (tag === asked) return;
  asked = tag;
  const root = document.documentElement;
  // The browser version stops a launch that lacks a part, but English can stand in for these.
  root.toggleAttribute("data-translating", tag !== "en");
  try {
    const { tag: lang, dir } = await loadLanguage(
      tag,
      new URLSearchParams(location.search).get("pseudo"),
    );
    Object.assign(root, { lang, dir });
  } finally {
    root.removeAttribute("data-translating");
  }
  document.title = t("app-name");
  withNotes((notes) => (tag ? notes.setItem(NOTE, tag) : notes.removeItem(NOTE)));
}

export function speakAsLastTime(): Promise<void> {
  return speak(withNotes((notes) => notes.getItem(NOTE)) ?? null).catch(() => speak("en"));
}

/** A browser may forbid them, which costs only a second language at launch. */
function withNotes<Result>(use: (notes: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
