import { invoke, isTauri } from "@tauri-apps/api/core";
import { t } from "../text";

/** False in a plain browser, where the page's tests run. */
export const inShell = isTauri();

export const isAndroid = /Android/.test(navigator.userAgent);
export const isApple = /Macintosh|iPhone|iPad/.test(navigator.userAgent);
/** An iPad calls itself a Macintosh, but no Mac has a touch screen. */
export const isPhone = isAndroid || (isApple && navigator.maxTouchPoints > 0);

/** `HostError` of src-tauri. */
export type Refusal =
  | { kind: "too_large"; limit_bytes: number }
  | { kind: "not_a_file" }
  | { kind: "not_mail" }
  | { kind: "system"; cause: string };

export function describeRefusal(refusal: Refusal): string {
  switch (refusal.kind) {
    case "too_large":
      return t("host-too-large", { megabytes: refusal.limit_bytes / 1e6 });
    case "not_a_file":
      return t("host-not-a-file");
    case "not_mail":
      return t("host-not-mail");
    case "system":
      return t("host-system", { cause: refusal.cause });
  }
}

/** Runs a command of the shell. It rejects with an `Error` whose message a player can read. */
export async function askHost<T>(command: string, values?: Record<string, unknown>): Promise<T> {
  try {
    return await invoke<T>(command, values);
  } catch (error) {
    const refusal = typeof error === "string" ? { kind: "system", cause: error } : error;
    throw new Error(describeRefusal(refusal as Refusal));
  }
}
