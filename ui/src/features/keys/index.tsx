import { Button } from "../../kit/controls";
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
  MenuLink: () => (
    <Button kind="quiet" icon="keys" label={t("keys")} onPress={() => openSheet("keys")} />
  ),
  actions: { keys: () => openSheet("keys") },
} satisfies Feature;
