import type { Cause, SpecialCause, Variant } from "../../bindings";
import type { Feature } from "../../play/feature";
import { openSheet } from "../../play/sheets";
import type { FamilyGame } from "../../shared/family";
import { t } from "../../strings";

declare module "../../play/feature" {
  interface Sheets {
    guide: { game?: FamilyGame };
    guideOnCause: { cause: (Cause | SpecialCause)["kind"]; rules: Variant };
  }
}

export const guide = {
  sheets: {
    guide: async () => (await import("./guide")).GuideSheet,
    guideOnCause: async () => (await import("./on-cause")).GuideOnCause,
  },
  menuLink: { icon: "book", label: () => t("guide"), choose: () => openSheet("guide") },
} satisfies Feature;
