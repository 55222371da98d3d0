import type { Feature } from "../../play/feature";
import { openSheet } from "../../play/sheets";
import { FAMILY, type FamilyGame, isFamily } from "../../shared/family";

declare module "../../play/feature" {
  interface Sheets {
    games: object;
    startGame: { game: FamilyGame };
  }
}

/** The screen of all the games, and Pepper in those beyond Classic and Rivals. */
export const pepperFamily = {
  presenters: { pepper: async () => (await import("./family-presenter")).presenter },
  presents: isFamily,
  words: ["debrief", "games", "match"],
  sheets: {
    games: async () => (await import("./games-sheet")).GamesSheet,
    startGame: async () => (await import("./start-sheet")).StartSheet,
  },
  menuTiles: [
    {
      mode: "games",
      icon: "compass",
      colour: "#8a4a2b",
      choose: () => openSheet("games"),
      leadsTo: FAMILY,
    },
  ],
} satisfies Feature;
