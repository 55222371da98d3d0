import type { Feature } from "../../play/feature";
import { openSheet } from "../../play/sheets";
import { t } from "../../strings";

declare module "../../play/feature" {
  interface Sheets {
    settings: object;
  }
}

export const settings = {
  sheets: { settings: async () => (await import("./sheet")).SettingsSheet },
  menuLink: { icon: "settings", label: () => t("settings"), choose: () => openSheet("settings") },
  actions: { settings: () => openSheet("settings") },
} satisfies Feature;
