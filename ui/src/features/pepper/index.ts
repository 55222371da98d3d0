import type { Feature } from "../../play/feature";
import { isKalah } from "../../play/games";
import { openSheet } from "../../play/sheets";
import { presenter } from "./presenter";

declare module "../../play/feature" {
  interface Sheets {
    boardPicker: object;
  }
}

export const pepper = {
  // Most launches show her, so her presenter comes with the page.
  presenters: { pepper: async () => presenter },
  presents: isKalah,
  sheets: { boardPicker: async () => (await import("./board-picker")).BoardPicker },
  menuTiles: [
    { mode: "classic", icon: "seeds", colour: "#b06a1c" },
    { mode: "rivals", icon: "pearl", colour: "#17787c", choose: () => openSheet("boardPicker") },
  ],
} satisfies Feature;
