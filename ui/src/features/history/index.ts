import type { Feature } from "../../play/feature";
import { openSheet } from "../../play/sheets";
import { t } from "../../strings";

declare module "../../play/feature" {
  interface Sheets {
    history: object;
  }
}

export const history = {
  sheets: { history: async () => (await import("./sheet")).HistorySheet },
  menuLink: { icon: "history", label: () => t("history"), choose: () => openSheet("history") },
} satisfies Feature;
