import { t } from "../strings";
import { Failure } from "./failure";

declare global {
  interface Window {
    /** Added by Android's `MainActivity`, since its webview has no `navigator.share`. */
    shareSheet?: { open(text: string): void };
  }
}

/** Whether the system has a share sheet. A page on plain `http` is given none. */
export function canShare(): boolean {
  return window.shareSheet !== undefined || "share" in navigator;
}

/** Opens the system's share sheet. Call it in the click's own handler. Rejects with a `Failure`. */
export async function shareLink(url: string, text: string): Promise<void> {
  if (window.shareSheet) return window.shareSheet.open(`${text}\n${url}`);
  try {
    await navigator.share({ text, url });
  } catch (cause) {
    const isCancelled = cause instanceof DOMException && cause.name === "AbortError";
    if (!isCancelled) throw new Failure(t("share-failed"), { cause });
  }
}
