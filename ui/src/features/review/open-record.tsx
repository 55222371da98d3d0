import "./record-text.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RecordError } from "../../bindings";
import { warn } from "../../kit/banner";
import { Button } from "../../kit/controls";
import { closeAll, Sheet } from "../../kit/layers";
import { send } from "../../platform/backend";
import { openRecordFile } from "../../platform/files";
import { describe } from "../../play/store";
import { autoplay } from "../../shared/review-request";
import { t } from "../../strings";

/** One byte past the limit is enough for the backend to refuse. */
const ENOUGH_BYTES = 1_000_001;

function faultText({ line, sowing, text, cause }: RecordError): string {
  const side = "side" in cause ? t(cause.side === "s" ? "south" : "north") : "";
  const why = t(`record-${cause.kind}`, { ...cause, side });
  return line === null ? why : t("record-error", { line, sowing: sowing ?? 0, text, why });
}

/** Puts a record under review, or rejects with why not. */
async function openRecord(record: Uint8Array | null): Promise<void> {
  if (!record) return;
  const bytes = [...record.subarray(0, ENOUGH_BYTES)];
  const reply = await send({ type: "review", request: { kind: "record", bytes } }).catch((cause) =>
    Promise.reject(new Error(describe(cause))),
  );
  if (reply.type === "badRecord") throw new Error(faultText(reply.error));
  autoplay.value = false;
  closeAll();
}

/** Opens a file that the system hands over. */
export function openDropped(record: Uint8Array): void {
  openRecord(record).catch((error: Error) => warn(error.message));
}

export function OpenRecordSheet(): JSX.Element {
  const [text, setText] = useState("");
  const [fault, setFault] = useState("");
  const showFault = (error: Error) => setFault(error.message);
  const footer = (
    <>
      <Button
        icon="folder"
        label={t("record-file")}
        onPress={() => openRecordFile().then(openRecord).catch(showFault)}
      />
      <Button
        kind="primary"
        label={t("record-open")}
        disabled={!text.trim()}
        onPress={() => openRecord(new TextEncoder().encode(text)).catch(showFault)}
      />
    </>
  );
  return (
    <Sheet title={t("open-record")} footer={footer}>
      <label class="field">
        {t("record-paste")}
        <textarea
          class="text-input record"
          rows={7}
          spellcheck={false}
          autocapitalize="off"
          placeholder="1. 36 21 2. 4"
          value={text}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setFault("");
          }}
        />
        <span class="note">{t("record-paste-note")}</span>
      </label>
      <p class="refusal" role="alert">
        {fault}
      </p>
    </Sheet>
  );
}
