import type { Feature } from "../../play/feature";
import { openSheet } from "../../play/sheets";

declare module "../../play/feature" {
  interface Sheets {
    twoPlayers: object;
  }
}

export const twoPlayers = {
  presenters: { twoPlayers: async () => (await import("./presenter")).presenter },
  words: ["match", "two-players"],
  sheets: { twoPlayers: async () => (await import("./sheet")).TwoPlayersSheet },
  menuTiles: [
    {
      mode: "twoPlayers",
      icon: "people",
      colour: "#4a7d2c",
      choose: () => openSheet("twoPlayers"),
      // The names and the score last from game to game.
      resumesBetweenGames: true,
    },
  ],
} satisfies Feature;
