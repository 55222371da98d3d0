import type { Language } from "../language";

export default {
  tag: "kk",
  locale: "kk",
  // Chromium has no formats for Kazakh, which writes its figures as Russian does.
  figures: "ru",
  dir: "ltr",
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
