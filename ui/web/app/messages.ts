/** What passes between the page and the app's worker. Whatever Rust reads or writes is JSON text. */

import type { AppError, Reply } from "../../src/bindings";

export type ToApp =
  /** Comes first. `page` is the address at which the browser version is served. */
  | { kind: "open"; module: ArrayBuffer; page: string }
  | { kind: "connect" }
  | { kind: "send"; command: string }
  | { kind: "finding"; job: number; finding: string }
  | { kind: "jobEnded"; job: number };

export type FromApp =
  | { kind: "update"; update: string }
  | { kind: "answer"; answer: string }
  | { kind: "startJob"; id: number; job: string }
  | { kind: "stopJob"; id: number }
  /** Another tab has the store. */
  | { kind: "displaced" }
  | { kind: "crashed"; message: string };

export type Answer = { reply: Reply } | { error: AppError | string };
