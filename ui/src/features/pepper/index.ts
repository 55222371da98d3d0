import type { Feature } from "../../play/feature";
import { isKalah } from "../../play/games";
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
} satisfies Feature;
