/** The page's words. docs/adding-a-language.md says how to add to them. */

export { unmarked, withBdi } from "./bidi";
export { fetchLanguage, languageTag, loadAllWords, loadLanguage, loadWords } from "./catalogue";
export { date, figure, list, minutes } from "./formats";
export { labels, type MessageId, sentences, t, tBold, tCase } from "./text";
