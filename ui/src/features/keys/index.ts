import type { Feature } from "../../play/feature";
import { openSheet } from "../../play/sheets";
import { t } from "../../strings";

declare module "../../play/feature" {
  interface Sheets {
    keys: object;
  }
}

export const keys = {
  sheets: { keys: async () => (await import("./sheet")).KeysSheet },
  menuLink: { icon: "keys", label: () => t("keys"), choose: () => openSheet("keys") },
  actions: { keys: () => openSheet("keys") },
} satisfies Feature;
