/** What `crates/web` exports. It is written out so that types can be checked with no build. */
declare module "@wasm/mancala_web.js" {
  /** `crates/web/src/outside.rs` has the same list, with the contracts. */
  export interface Outside {
    now(): number;
    publish(update: string): void;
    panicked(message: string): void;
    read(name: string): Uint8Array | undefined;
    write(name: string, bytes: Uint8Array): void;
    rename(from: string, to: string): boolean;
    erase(start: string): void;
    storeFailure(): string | undefined;
    startJob(job: string): number;
    stopJob(id: number): void;
    dial(url: string, delayMillis: number): number;
    say(socket: number, text: string): void;
    close(socket: number): void;
  }

  export class Mancala {
    constructor(outside: Outside, page: string);
    connect(): void;
    send(command: string): string;
    checkStorage(): void;
  }

  export default function load(from: { module_or_path: BufferSource }): Promise<unknown>;
  export function takeFinding(job: number, finding: string): void;
  export function endJob(job: number, failure?: string): void;
  export function hear(socket: number, text: string): void;
  export function hangUp(socket: number, why: string): void;
}
