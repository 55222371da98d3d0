import { Button } from "../../kit/controls";
import type { Feature } from "../../play/feature";
import { openSheet } from "../../play/sheets";
import { t } from "../../strings";

declare module "../../play/feature" {
  interface Sheets {
    guide: object;
  }
}

export const guide = {
  sheets: { guide: async () => (await import("./guide")).GuideSheet },
  MenuLink: () => (
    <Button kind="quiet" icon="book" label={t("guide")} onPress={() => openSheet("guide")} />
  ),
} satisfies Feature;
