import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const UI = join(ROOT, "ui");

/** A program of the workspace's debug build. */
export function program(name) {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  return resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug", file);
}

export const BRIDGE = program("bridge");
