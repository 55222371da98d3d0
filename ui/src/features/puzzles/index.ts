import type { Feature } from "../../play/feature";
import { openSheet } from "../../play/sheets";

declare module "../../play/feature" {
  interface Sheets {
    puzzles: object;
  }
}

export const puzzles = {
  presenters: { puzzle: async () => (await import("./presenter")).presenter },
  words: ["aliases", "boss-names", "puzzles", "review-words"],
  sheets: { puzzles: async () => (await import("./sheet")).PuzzlesSheet },
  menuTiles: [
    { mode: "puzzle", icon: "puzzle", colour: "#7a4bb0", choose: () => openSheet("puzzles") },
  ],
} satisfies Feature;
