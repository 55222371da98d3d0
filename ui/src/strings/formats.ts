/** Lists, numbers and dates, as the language in use writes them. */

import { catalogue } from "./catalogue";

/** "1, 2 and 3". */
export function list(items: readonly (number | string)[]): string {
  const words = items.map((item) => (typeof item === "number" ? figure(item) : item));
  return new Intl.ListFormat(catalogue.value.language.locale).format(words);
}

/** A number that stands alone, such as a score. A message formats its own. */
export function figure(number: number, options?: Intl.NumberFormatOptions): string {
  return number.toLocaleString(catalogue.value.language.locale, { useGrouping: false, ...options });
}

/** A clock's "4:05". */
export function minutes(seconds: number): string {
  return `${figure(Math.floor(seconds / 60))}:${figure(seconds % 60, { minimumIntegerDigits: 2 })}`;
}

/**
 * As the device writes dates, until the player chooses a language. Regions that share a language
 * write them differently, so the device's region is kept even then.
 */
export function date(when: Date | number, options: Intl.DateTimeFormatOptions): string {
  const { tag, locale } = catalogue.value.language;
  const regional = navigator.languages.find((device) => device.startsWith(`${tag}-`));
  return new Date(when).toLocaleString(
    catalogue.value.isChosen ? (regional ?? locale) : [],
    options,
  );
}
