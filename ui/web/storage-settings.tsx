import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../src/kit/controls";
import { Section } from "../src/kit/fields";
import { view } from "../src/play/store";
import { t } from "../src/strings";
import { askToLast, canAsk, isLasting } from "./lasting";

/** Whether the browser has promised to keep the games. */
export function StorageSettings(): JSX.Element | null {
  const wasAsked = useSignal(false);
  const ask = async () => {
    await askToLast();
    wasAsked.value = true;
  };
  if (view.value.notices.some((notice) => "cause" in notice)) return null;
  return (
    <Section title={t("storage-title")}>
      <div class="stack" role="status">
        <p class="note">{t(isLasting.value ? "storage-lasting" : "storage-fleeting")}</p>
        {wasAsked.value && !isLasting.value && <p class="note">{t("storage-refused")}</p>}
      </div>
      {canAsk && !isLasting.value && <Button label={t("storage-ask")} onPress={ask} />}
    </Section>
  );
}
