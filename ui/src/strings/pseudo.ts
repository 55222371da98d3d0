/**
 * Pseudo-languages: English with no plain letter left, and a third longer. They show text that is
 * clipped or not in the catalogue, and a layout that does not turn round.
 */

import type { Language } from "./language";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçđéƒğħíĵķłɱñóƥɋřšŧúṽŵẋýžÁƁÇĐÉƑĞĦÍĴĶŁṀÑÓƤɊŘŠŦÚṼŴẊÝŽ";
/** The wider letters stand for the commoner ones, since joined letters take less room. */
const ARABIC = "عبچدسفغهيجكلمنصپقحشطوڤضخظز".repeat(2);

const respelt = (letters: string) => (text: string) =>
  text.replace(/[a-z]/gi, (letter) =>
    letters.charAt(PLAIN.indexOf(letter)).repeat("aeiou".includes(letter) ? 2 : 1),
  );

/** What each changes of English. The tags are those of Android's pseudo-languages. */
export const PSEUDO = {
  ltr: { tag: "en-XA", transform: respelt(ACCENTED) },
  rtl: { tag: "ar-XB", locale: "ar", dir: "rtl", transform: respelt(ARABIC) },
} satisfies Record<string, Partial<Language>>;
