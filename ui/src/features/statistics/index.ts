import type { Feature } from "../../play/feature";
import { openSheet } from "../../play/sheets";
import { t } from "../../strings";

declare module "../../play/feature" {
  interface Sheets {
    statistics: object;
  }
}

export const statistics = {
  sheets: { statistics: async () => (await import("./sheet")).StatisticsSheet },
  menuLink: { icon: "chart", label: () => t("statistics"), choose: () => openSheet("statistics") },
} satisfies Feature;
