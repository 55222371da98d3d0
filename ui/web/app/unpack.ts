import { XzReadableStream } from "xz-decompress";

/** The app's module comes as xz, which is a quarter smaller than gzip and asks nothing of the host. */
export function unpack(packed: ArrayBuffer): Promise<ArrayBuffer> {
  const stream = new Response(packed).body as ReadableStream<Uint8Array>;
  return new Response(new XzReadableStream(stream)).arrayBuffer();
}
