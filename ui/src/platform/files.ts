// Each of these rejects with a `Failure`.

import { t } from "../strings";
import { Failure } from "./failure";
import { askHost, inShell } from "./host";

const DOWNLOAD_MILLIS = 300_000;
/** One byte past the limit on a file of records is enough for the backend to refuse it. */
export const ENOUGH_BYTES = 16_000_001;
export const BACKUP_EXTENSION = ".mancala-backup";

/** The contents of a record that the player picks, or null if they cancel. */
export async function openRecordFile(): Promise<Uint8Array | null> {
  if (!inShell) return pickInBrowser(ENOUGH_BYTES);
  const bytes = await askHost<number[] | null>("open_record_file", { kind: t("host-record-kind") });
  return bytes && Uint8Array.from(bytes);
}

/**
 * The text of a backup that the player picks, or null if they cancel. The dialog calls it a `kind`.
 * It is cut one byte past `mostBytes`.
 */
export async function openBackupFile(kind: string, mostBytes: number): Promise<string | null> {
  if (inShell) return askHost("open_backup_file", { kind });
  const bytes = await pickInBrowser(mostBytes + 1);
  return bytes && new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
}

/** Saves a record, or another `kind`, where the player says, suggesting `name`. False if they cancel. */
export async function saveRecordFile(
  name: string,
  text: string,
  kind: string = t(name.endsWith(".json") ? "host-json-kind" : "host-record-kind"),
): Promise<boolean> {
  if (inShell) return askHost("save_record_file", { kind, name, text });
  // A phone's browser adds ".txt" to the name of anything that is called text.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads it only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLIS);
  return true;
}

/**
 * Call this in the click's own handler, as WebKit allows copying only there. For text that is
 * still on its way from the app, pass the promise.
 */
export async function copyText(text: string | Promise<string>): Promise<void> {
  try {
    const blob = Promise.resolve(text).then((words) => new Blob([words], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  } catch {
    if (!copyByCommand(await text)) throw new Failure(t("host-not-copied"));
  }
}

/** A page on plain `http` has no clipboard API, nor do some Android webviews. They obey this. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  // With nothing selected, WebKit copies only if `beforecopy` is cancelled.
  const allow = (event: Event) => event.preventDefault();
  document.addEventListener("beforecopy", allow);
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  document.removeEventListener("beforecopy", allow);
  return copied;
}

/** Safari forgets a field that nothing holds, even while its picker is open. */
let picker: HTMLInputElement | undefined;

function pickInBrowser(mostBytes: number): Promise<Uint8Array | null> {
  picker = Object.assign(document.createElement("input"), { type: "file" });
  const input = picker;
  return new Promise((resolve, reject) => {
    input.addEventListener("cancel", () => resolve(null));
    input.addEventListener("change", async () => {
      const file = input.files?.[0];
      try {
        resolve(file ? new Uint8Array(await file.slice(0, mostBytes).arrayBuffer()) : null);
      } catch {
        reject(new Failure(t("host-unreadable")));
      }
    });
    input.click();
  });
}
