import type { Feature } from "../../play/feature";
import { openSheet } from "../../play/sheets";

declare module "../../play/feature" {
  interface Sheets {
    keys: object;
  }
}

export const keys = {
  sheets: { keys: async () => (await import("./sheet")).KeysSheet },
  actions: { keys: () => openSheet("keys") },
} satisfies Feature;
