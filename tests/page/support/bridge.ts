import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { BRIDGE } from "./paths";

/** The real app crate in a process of its own (tests/bridge.rs). */
export class Bridge {
  latest;
  onUpdate = (_update) => {};
  #process;
  #exited;
  #waiting = new Map();
  #requests = 0;

  constructor(folder, time, env) {
    this.#process = spawn(BRIDGE, time === null ? [folder] : [folder, `${time}`], {
      stdio: ["pipe", "pipe", "inherit"],
      env: { ...process.env, ...env },
    });
    this.#exited = once(this.#process, "exit");
    // The page may still be talking when a test kills the backend.
    this.#process.stdin.on("error", () => {});
    createInterface(this.#process.stdout).on("line", (line) => {
      if (!line.endsWith("}") || this.#process.killed) return;
      const message = JSON.parse(line);
      if (message.update) {
        this.latest = message.update;
        this.onUpdate(message.update);
      } else {
        this.#waiting.get(message.id)(message);
      }
    });
  }

  /** Resolves to `{reply}` or `{error}`. With no command it connects. */
  request(command) {
    const id = ++this.#requests;
    this.#process.stdin.write(`${JSON.stringify({ id, command })}\n`);
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  async kill() {
    this.#process.kill("SIGKILL");
    await this.#exited;
  }
}
