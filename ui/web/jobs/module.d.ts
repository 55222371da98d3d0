/** What `crates/web-jobs` exports. It is written out so that types can be checked with no build. */
declare module "@wasm/mancala_web_jobs.js" {
  /** Gives the module's own functions, with no JavaScript round them. */
  export function initSync(from: { module: WebAssembly.Module }): {
    run(oneSlice: boolean): boolean;
  };
  export function supplyBook(text: string): void;
  export function supplyWeights(name: string, bytes: Uint8Array): void;
  export function prepareJob(job: string): void;
  export function prepareProof(rules: string, position: string, megabytes: number): void;
}
