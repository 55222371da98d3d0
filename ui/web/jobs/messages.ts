/** What the app asks for, and what passes between the page and a job's worker. */

export type LaneName = "brief" | "master" | "review" | "explore";

/** `crates/app/src/order.rs` has the meanings. Jobs and findings stay text, or a seed would be rounded. */
export type Order = { kind: "report"; finding: string } | { kind: "release"; lane: LaneName } | Run;

export interface Run {
  kind: "run";
  job: string;
  lane: LaneName;
  weights: string | null;
  book: boolean;
  resumes: boolean;
}

export interface Weights {
  name: string;
  bytes: ArrayBuffer;
}

export type ToWorker =
  /** Comes first. */
  | { kind: "open"; module: WebAssembly.Module }
  | { kind: "run"; job: string; resumes: boolean; weights?: Weights; book?: string }
  /** For the benchmark, and the test that holds this solver equal to the native one. */
  | { kind: "prove"; rules: string; position: string; megabytes: number; weights: Weights }
  | { kind: "stop" };

/** Text is a finding. Every message but `stop` is answered in the end by `idle` or `crashed`. */
export type FromWorker = string | { kind: "idle" } | { kind: "crashed" };
