const OTHER_SCRIPT = /^(?:(?!\p{Script=Latin})[\p{L}\p{M}])+$/u;
const PUNCTUATION: Record<string, string> = { Comma: ",", Slash: "/" };

/**
 * The key that the player means, on any keyboard: a digit, a lower-case Latin letter, or else the
 * key's own name. A Latin letter is the one on the key's cap, wherever the layout puts it. A key of
 * another script, or one whose digit needs Shift, goes by its place.
 */
export function keyOf({ key, code, shiftKey }: KeyboardEvent): string {
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  if (key === "؟") return "?";
  // Russian, Turkish and Kazakh keyboards have these in the place of the slash.
  if (code === "Slash" && ".№".includes(key)) return "/";
  if (/^Digit\d$/.test(code) && !shiftKey) return code.slice(-1);
  // An input method reports every letter as "Process".
  if (key !== "Process" && !OTHER_SCRIPT.test(key)) return key;
  return /^Key[A-Z]$/.test(code) ? code.slice(-1).toLowerCase() : (PUNCTUATION[code] ?? key);
}
