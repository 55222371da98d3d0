import type { Language } from "../language";

export default {
  tag: "pt",
  locale: "pt",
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
