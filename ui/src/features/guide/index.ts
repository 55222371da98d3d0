import type { Cause, SpecialCause, Variant } from "../../bindings";
import type { Feature } from "../../play/feature";
import type { FamilyGame } from "../../shared/family";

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
} satisfies Feature;
