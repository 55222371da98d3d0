/** What `crates/web-jobs` exports. It is written out so that types can be checked with no build. */
declare module "@wasm/mancala_web_jobs.js" {
  export default function load(from: { module_or_path: BufferSource }): Promise<unknown>;
  export function runJob(job: string, findings: { report(finding: string): void }): void;
}
