/** Each language's name for itself, by the name of its folder. */
export const LANGUAGE_NAMES: Record<string, string> = {
  id: "Bahasa Indonesia",
  en: "English",
  es: "Español",
  fil: "Filipino",
  fr: "Français",
  pt: "Português",
  tr: "Türkçe",
  kk: "Қазақша",
  ru: "Русский",
  ar: "العربية",
};
