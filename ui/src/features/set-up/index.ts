import type { Feature } from "../../play/feature";
import { openSheet } from "../../play/sheets";
import { t } from "../../strings";

declare module "../../play/feature" {
  interface Sheets {
    setUp: object;
  }
}

export const setUp = {
  sheets: { setUp: async () => (await import("./sheet")).SetUpSheet },
  menuLink: { icon: "seeds", label: () => t("set-up"), choose: () => openSheet("setUp") },
} satisfies Feature;
