/** Lists, numbers and dates, as the language in use writes them. */

import { catalogue } from "./catalogue";

/** "1, 2 and 3". */
export function list(items: readonly (number | string)[]): string {
  const words = items.map((item) => (typeof item === "number" ? figure(item) : item));
  return new Intl.ListFormat(catalogue.value.language.locale).format(words);
}

/** A number that stands alone, such as a score. A message formats its own. */
export function figure(number: number, options?: Intl.NumberFormatOptions): string {
  const { locale, figures = locale } = catalogue.value.language;
  return number.toLocaleString(figures, { useGrouping: false, ...options });
}

/** A clock's "4:05". */
export function minutes(seconds: number): string {
  return `${figure(Math.floor(seconds / 60))}:${figure(seconds % 60, { minimumIntegerDigits: 2 })}`;
}

/**
 * Regions that share a language write dates differently, so the device's region is kept. A device
 * that is given English for want of its own language keeps its own dates.
 */
export function date(when: Date | number, options: Intl.DateTimeFormatOptions): string {
  const { language, isChosen } = catalogue.value;
  const { tag, locale, figures } = language;
  if (figures) {
    const inFigures = options.dateStyle
      ? { dateStyle: "short" as const }
      : { month: "2-digit" as const };
    return new Date(when).toLocaleString(figures, { ...options, ...inFigures });
  }
  const regional = navigator.languages.find(
    (device) => device.startsWith(`${tag}-`) && /^[a-z\d-]+$/i.test(device),
  );
  const writer = isChosen || tag !== "en" ? (regional ?? locale) : [];
  return new Date(when).toLocaleString(writer, { numberingSystem: "latn", ...options });
}
