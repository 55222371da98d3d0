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
import { openAtBoard } from "../../shared/open-link";
import { autoplay } from "../../shared/review-request";
import { sentences, t, tCase } from "../../strings";
import { offerGames } from "./game-list";

function faultText({ line, sowing, text, cause }: RecordError): string {
  const where = line !== null && t("record-where", { line, sowing: sowing ?? 0, text });
  return sentences(where, tCase("record", cause));
}

/** `btoa` takes a character for each byte, and a call takes only so many arguments. */
function toBase64(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192));
  }
  return btoa(text);
}

/** Puts a record under review, or rejects with why not. */
async function openRecord(record: Uint8Array | null): Promise<void> {
  if (!record) return;
  const base64 = toBase64(record.subarray(0, ENOUGH_BYTES));
  const reply = await send({ type: "review", request: { kind: "file", base64 } });
  if (reply.type === "badRecord") throw new Failure(faultText(reply.error));
  autoplay.value = false;
  closeAll();
  await offerGames();
}

/** A link to a game is as good as its record. */
function openPasted(text: string): Promise<void> {
  const isLink = /^\s*(https?|mancala):/i.test(text);
  return isLink ? openAtBoard(text) : openRecord(new TextEncoder().encode(text));
}

/** Opens a file that the system hands over. */
export function openDropped(record: Uint8Array): void {
  openRecord(record).catch(report);
}

export function OpenRecordSheet(): JSX.Element {
  const [text, setText] = useState("");
  const [fault, setFault] = useState("");
  const showFault = (cause: unknown) => setFault(explain(cause));
  const [isOpening, setOpening] = useState(false);
  // A file of thousands of games takes seconds.
  const openFile = (record: Uint8Array | null) => {
    setFault("");
    setOpening(true);
    return openRecord(record).finally(() => setOpening(false));
  };
  const footer = (
    <>
      <Button
        icon="folder"
        label={t(isOpening ? "record-opening" : "record-file")}
        disabled={isOpening}
        onPress={() => openRecordFile().then(openFile).catch(showFault)}
      />
      <Button
        kind="primary"
        label={t("record-open")}
        disabled={!text.trim()}
        onPress={() => openPasted(text).catch(showFault)}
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
