import type { Feature } from "../../play/feature";

declare module "../../play/feature" {
  interface Sheets {
    puzzles: object;
  }
}

export const puzzles = {
  presenters: { puzzle: async () => (await import("./presenter")).presenter },
  words: ["aliases", "boss-names", "puzzles", "review-words"],
  sheets: { puzzles: async () => (await import("./sheet")).PuzzlesSheet },
  today: async () => (await import("./today")).Today,
} satisfies Feature;
