import type { Feature } from "../../play/feature";
import { openSheet } from "../../play/sheets";

declare module "../../play/feature" {
  interface Sheets {
    settings: object;
  }
}

export const settings = {
  sheets: { settings: async () => (await import("./sheet")).SettingsSheet },
  actions: { settings: () => openSheet("settings") },
} satisfies Feature;
