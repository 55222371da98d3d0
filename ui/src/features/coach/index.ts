import type { Feature } from "../../play/feature";

declare module "../../play/feature" {
  interface Sheets {
    coach: object;
  }
}

export const coach = {
  presenters: { practice: async () => (await import("./presenter")).presenter },
  words: ["aliases", "boss-names", "coach", "course", "review-words"],
  sheets: { coach: async () => (await import("./sheet")).CoachSheet },
  today: async () => (await import("./today")).Today,
} satisfies Feature;
