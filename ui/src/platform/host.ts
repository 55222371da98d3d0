import { invoke, isTauri } from "@tauri-apps/api/core";
import { t } from "../strings";
import { Failure } from "./failure";

/** False in a plain browser, where the page's tests run too. */
export const inShell = isTauri();
/** It is known when the page is built, so the shell's page carries nothing that depends on it. */
export const isBrowserVersion = import.meta.env.IS_BROWSER_VERSION === true;

export const isAndroid = /Android/.test(navigator.userAgent);
export const isApple = /Macintosh|iPhone|iPad/.test(navigator.userAgent);
/** An iPad calls itself a Macintosh, but no Mac has a touch screen. */
export const isPhone = isAndroid || (isApple && navigator.maxTouchPoints > 0);
export const inDesktopShell = inShell && !isPhone;
export const inLinuxShell = inDesktopShell && /Linux/.test(navigator.userAgent);

/** The type of the same name in src-tauri. */
export type HostError =
  | { kind: "too_large"; limit_bytes: number }
  | { kind: "not_a_file" | "not_found" | "not_allowed" | "disk_full" | "bad_name" }
  | { kind: "not_mail" | "no_mail_program" }
  | { kind: "system"; cause: string };

export function describeHostError(error: HostError): string {
  if (error.kind !== "too_large") return t(`host-${error.kind}`);
  return t("host-too_large", { megabytes: error.limit_bytes / 1e6 });
}

/** Runs a command of the shell. It rejects with a `Failure`. */
export async function askHost<T>(command: string, values?: Record<string, unknown>): Promise<T> {
  try {
    return await invoke<T>(command, values);
  } catch (error) {
    // Tauri's own failures are plain text, which is not for the player.
    const isOurs = error instanceof Object && "kind" in error;
    throw new Failure(isOurs ? describeHostError(error as HostError) : t("host-system"));
  }
}
