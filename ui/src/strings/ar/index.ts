import type { Language } from "../language";

export default {
  tag: "ar",
  // Its digits are those of the board and the notation.
  locale: "ar-u-nu-latn",
  dir: "rtl",
  atLaunch: import.meta.glob<string>("./launch/*.ftl", {
    query: "?raw",
    import: "default",
    eager: true,
  }),
  later: import.meta.glob<string>(["./*.ftl", "./chapters/*.ftl"], {
    query: "?raw",
    import: "default",
  }),
} satisfies Language;
