import { invoke, isTauri } from "@tauri-apps/api/core";
import { t } from "../strings";

/** False in a plain browser, where the page's tests run. */
export const inShell = isTauri();

export const isAndroid = /Android/.test(navigator.userAgent);
export const isApple = /Macintosh|iPhone|iPad/.test(navigator.userAgent);
/** An iPad calls itself a Macintosh, but no Mac has a touch screen. */
export const isPhone = isAndroid || (isApple && navigator.maxTouchPoints > 0);

/** The type of the same name in src-tauri. */
export type HostError =
  | { kind: "too_large"; limit_bytes: number }
  | { kind: "not_a_file" | "not_found" | "not_allowed" | "disk_full" | "bad_name" }
  | { kind: "not_mail" | "no_mail_program" }
  | { kind: "system"; cause: string };

export function describeHostError(error: HostError): string {
  switch (error.kind) {
    case "too_large":
      return t("host-too-large", { megabytes: error.limit_bytes / 1e6 });
    case "not_a_file":
      return t("host-not-a-file");
    case "not_found":
      return t("host-not-found");
    case "not_allowed":
      return t("host-not-allowed");
    case "disk_full":
      return t("host-disk-full");
    case "bad_name":
      return t("host-bad-name");
    case "not_mail":
      return t("host-not-mail");
    case "no_mail_program":
      return t("host-no-mail-program");
    case "system":
      return t("host-system");
  }
}

/** Runs a command of the shell. It rejects with an `Error` whose message a player can read. */
export async function askHost<T>(command: string, values?: Record<string, unknown>): Promise<T> {
  try {
    return await invoke<T>(command, values);
  } catch (error) {
    // Tauri's own failures are plain text, which is not for the player.
    const isOurs = error instanceof Object && "kind" in error;
    throw new Error(isOurs ? describeHostError(error as HostError) : t("host-system"));
  }
}
