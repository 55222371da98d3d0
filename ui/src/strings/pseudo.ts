const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçđéƒğħíĵķłɱñóƥɋřšŧúṽŵẋýžÁƁÇĐÉƑĞĦÍĴĶŁṀÑÓƤɊŘŠŦÚṼŴẊÝŽ";

/** A third longer than English and without a plain letter, to show clipped or uncatalogued text. */
export function pseudo(text: string): string {
  return text.replace(/[a-z]/gi, (letter) =>
    ACCENTED.charAt(PLAIN.indexOf(letter)).repeat("aeiou".includes(letter) ? 2 : 1),
  );
}
