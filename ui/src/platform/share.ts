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

/**
 * Opens the system's share sheet. Call it in the click's own handler. False if the player cancels,
 * which Android's own sheet never tells. Rejects with a `Failure`.
 */
export async function shareLink(url: string, text: string): Promise<boolean> {
  try {
    if (window.shareSheet) window.shareSheet.open(`${text}\n${url}`);
    else await navigator.share({ text, url });
    return true;
  } catch (cause) {
    if (cause instanceof DOMException && cause.name === "AbortError") return false;
    throw new Failure(t("share-failed"), { cause });
  }
}
