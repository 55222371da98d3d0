/** What passes between the page and the app's worker. Whatever Rust reads or writes is JSON text. */

import type { AppError, JobFailure, Reply } from "../../src/bindings";
import type { Cause } from "../halt/screen";

export type ToApp =
  /** Comes first. `page` is the address at which the browser version is served. */
  | { kind: "takeStore"; page: string; leaveUnread: boolean }
  | { kind: "open"; module: ArrayBuffer; page: string }
  | { kind: "connect" }
  /** A command is passed over if its `once` is that of the last one stored. */
  | { kind: "send"; command: string; once?: string }
  /** Answered by whether this tab still has the store, and the store has all that it wrote. */
  | { kind: "checkStore" }
  | { kind: "finding"; job: number; finding: string }
  | { kind: "jobEnded"; job: number; failure?: JobFailure };

export type FromApp =
  | { kind: "update"; update: string }
  /** One for each `send` and `checkStore`, in the order asked. */
  | { kind: "answer"; answer: string }
  | { kind: "startJob"; id: number; job: string }
  | { kind: "stopJob"; id: number }
  /** The worker does nothing more. */
  | { kind: "halted"; cause: Cause; message?: string };

export type Answer = { reply: Reply } | { error: AppError | string };
