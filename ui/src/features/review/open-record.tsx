import "./record-text.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RecordError } from "../../bindings";
import { Button } from "../../kit/controls";
import { closeAll, Sheet } from "../../kit/layers";
import { send } from "../../platform/backend";
import { explain, Failure } from "../../platform/failure";
import { ENOUGH_BYTES, openRecordFile } from "../../platform/files";
import { report } from "../../play/store";
import { autoplay } from "../../shared/review-request";
import { sentences, t, tCase } from "../../strings";

function faultText({ line, sowing, text, cause }: RecordError): string {
  const where = line !== null && t("record-where", { line, sowing: sowing ?? 0, text });
  return sentences(where, tCase("record", cause));
}

/** Puts a record under review, or rejects with why not. */
async function openRecord(record: Uint8Array | null): Promise<void> {
  if (!record) return;
  const bytes = [...record.subarray(0, ENOUGH_BYTES)];
  const reply = await send({ type: "review", request: { kind: "record", bytes } });
  if (reply.type === "badRecord") throw new Failure(faultText(reply.error));
  autoplay.value = false;
  closeAll();
}

/** Opens a file that the system hands over. */
export function openDropped(record: Uint8Array): void {
  openRecord(record).catch(report);
}

export function OpenRecordSheet(): JSX.Element {
  const [text, setText] = useState("");
  const [fault, setFault] = useState("");
  const showFault = (cause: unknown) => setFault(explain(cause));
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
          dir="ltr"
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
      <p class="failure" role="alert">
        {fault}
      </p>
    </Sheet>
  );
}
