import type { Readable } from "node:stream";

/** The chunks of each stream, filled as they come. Past `mostBytes` in all, they are dropped and `onExcess` is called. */
export function collectOutput(streams: readonly Readable[], mostBytes: number, onExcess: () => void): Buffer[][] {
  let bytes = 0;
  return streams.map((stream) => {
    const chunks: Buffer[] = [];
    stream.on("data", (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > mostBytes) onExcess();
      else chunks.push(chunk);
    });
    return chunks;
  });
}
