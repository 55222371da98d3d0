import type { Feature } from "../../play/feature";
import { type FamilyGame, isFamily } from "../../shared/family";

declare module "../../play/feature" {
  interface Sheets {
    startGame: { game: FamilyGame | "classic" };
  }
}

/** The sheet that starts a game, and Pepper in the games beyond Classic and Rivals. */
export const pepperFamily = {
  presenters: { pepper: async () => (await import("./family-presenter")).presenter },
  presents: isFamily,
  words: ["games", "match", "result"],
  sheets: {
    startGame: async () => (await import("./start-sheet")).StartSheet,
  },
} satisfies Feature;
