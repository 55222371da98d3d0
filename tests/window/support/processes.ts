import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A folder that lasts for one test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "mancala-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Starts a process that ends with the test, together with all that it starts. */
export function start(program, args, options = {}) {
  const child = spawn(program, args, { stdio: "ignore", detached: true, ...options });
  onTestFinished(() => stop(child));
  return child;
}

export async function stop(child: ChildProcess, signal = "SIGKILL") {
  if (!child.pid) return;
  try {
    process.kill(-child.pid, signal);
  } catch {
    // The whole group has ended already.
  }
  await ended(child);
}

/** The exit code, or the signal that ended the process. */
export function ended(child: ChildProcess) {
  return new Promise((resolve, reject) => {
    const outcome = child.exitCode ?? child.signalCode;
    if (outcome !== null) resolve(outcome);
    child.once("exit", (code, signal) => resolve(code ?? signal)).once("error", reject);
  });
}

/** The fields of /proc/PID/stat from the third on, or none if the process has gone. */
export function status(pid) {
  try {
    return readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ");
  } catch {
    return [];
  }
}

export function isRunning(pid) {
  return ![undefined, "Z"].includes(status(pid)[0]);
}

export function childrenOf(parent) {
  const pids = readdirSync("/proc").map(Number).filter(Boolean);
  return pids.filter((pid) => Number(status(pid)[1]) === parent);
}
