import type { Feature } from "../../play/feature";

declare module "../../play/feature" {
  interface Sheets {
    twoPlayers: object;
  }
}

export const twoPlayers = {
  presenters: { twoPlayers: async () => (await import("./presenter")).presenter },
  words: ["match", "two-players", "result"],
  sheets: { twoPlayers: async () => (await import("./sheet")).TwoPlayersSheet },
} satisfies Feature;
