import type { Feature } from "../../play/feature";
import { openSheet } from "../../play/sheets";
import { t } from "../../strings";

declare module "../../play/feature" {
  interface Sheets {
    coach: object;
  }
}

export const coach = {
  presenters: { practice: async () => (await import("./presenter")).presenter },
  words: ["aliases", "boss-names", "coach", "course", "review-words"],
  sheets: { coach: async () => (await import("./sheet")).CoachSheet },
  menuLink: { icon: "star", label: () => t("coach"), choose: () => openSheet("coach") },
} satisfies Feature;
