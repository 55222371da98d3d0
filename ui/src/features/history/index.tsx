import { Button } from "../../kit/controls";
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
  MenuLink: () => (
    <Button kind="quiet" icon="history" label={t("history")} onPress={() => openSheet("history")} />
  ),
} satisfies Feature;
