/** Archives are unpacked in memory, so no path or link in one can reach the disk. */
import { posix } from "node:path";
import { gunzipSync } from "node:zlib";
import { LIMITS } from "../../core/limits.ts";
import { code } from "../../core/wording.ts";
import { ancestorsOf, resolveInside } from "../../source/paths.ts";
import { tooLarge as fileTooLarge, listingsOf } from "../../source/store.ts";
import { treeOver } from "../../source/store-tree.ts";
import type { Tree } from "../../source/tree.ts";
import { FetchError, tooLarge } from "./fetch-error.ts";
import { FETCH_LIMITS } from "./limits.ts";

export interface Entry {
  readonly kind: "file" | "link";
  /** A file's content, or a link's target. */
  readonly content: Buffer;
}

/** By path. */
export type Entries = ReadonlyMap<string, Entry>;

const LONGEST_PATH = 1024;

export function treeOf(entries: Entries): Tree {
  requireFewEnough(entries.size);
  for (const path of entries.keys()) {
    if (path.length > LONGEST_PATH || resolveInside(".", path) !== path || path === ".") throw unsafePath(path);
    const file = ancestorsOf(path).find((ancestor) => entries.has(ancestor));
    if (file !== undefined) throw new FetchError(`it holds ${code(file)} both as a file and as a folder`);
  }
  const listings = listingsOf(entries);
  return treeOver({
    list: (directory) => listings.get(directory),
    read(path) {
      const { content } = entries.get(path) as Entry;
      if (content.length > LIMITS.fileBytes) throw fileTooLarge(path);
      return content;
    },
  });
}

export function requireFewEnough(files: number): void {
  if (files <= FETCH_LIMITS.files) return;
  throw new FetchError(`it holds more than the limit of ${FETCH_LIMITS.files.toLocaleString("en")} files`);
}

export function unpackedTooLarge(): FetchError {
  return tooLarge("its unpacked content", FETCH_LIMITS.unpackedBytes);
}

export function gunzipped(content: Buffer): Buffer {
  try {
    return gunzipSync(content, { maxOutputLength: FETCH_LIMITS.unpackedBytes });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE" ? unpackedTooLarge() : damaged();
  }
}

/** Reads a zip file, or a tar file with or without gzip. */
export function unpack(archive: Buffer): Promise<Entries> {
  if (archive.toString("latin1", 0, 4) === "PK\x03\x04") return unzip(archive);
  return untar(isGzip(archive) ? gunzipped(archive) : archive);
}

async function untar(tar: Buffer): Promise<Entries> {
  // The parser would unpack a second layer by itself, past the limit.
  if (isGzip(tar)) throw damaged();
  const { Parser } = await import("tar/parse");
  const found: { path: string; kind: Entry["kind"]; chunks: Buffer[] }[] = [];
  await new Promise((resolve, reject) => {
    const parser = new Parser({ strict: true, brotli: false, zstd: false });
    parser.on("entry", (entry) => {
      const { path, type, linkpath = "" } = entry;
      const chunks: Buffer[] = type === "SymbolicLink" ? [Buffer.from(linkpath)] : [];
      if (found.length <= FETCH_LIMITS.files && /^(\w*File|SymbolicLink)$/.test(type)) {
        found.push({ path, kind: type === "SymbolicLink" ? "link" : "file", chunks });
      }
      entry.on("data", (chunk: Buffer) => chunks.push(chunk));
    });
    parser.on("error", () => reject(damaged()));
    parser.on("end", resolve);
    parser.end(tar);
  });
  requireFewEnough(found.length);
  return new Map(found.map(({ path, kind, chunks }) => [safePath(path), { kind, content: Buffer.concat(chunks) }]));
}

async function unzip(zip: Buffer): Promise<Entries> {
  const { unzipSync } = await import("fflate");
  let [files, bytes] = [0, 0];
  // A file is unpacked into as many bytes as it declares, so the declared sizes bound the memory.
  const filter = ({ name, size, originalSize }: { name: string; size: number; originalSize: number }): boolean => {
    requireFewEnough(++files);
    bytes += Math.max(size, originalSize);
    if (bytes > FETCH_LIMITS.unpackedBytes) throw unpackedTooLarge();
    return !name.endsWith("/");
  };
  try {
    const found = Object.entries(unzipSync(zip, { filter }));
    return new Map(found.map(([path, content]) => [safePath(path), { kind: "file", content: Buffer.from(content) }]));
  } catch (error) {
    throw error instanceof FetchError ? error : damaged();
  }
}

function safePath(given: string): string {
  const path = given.replaceAll("\\", "/");
  if (/^\/|^[a-z]:\/|(^|\/)\.\.(\/|$)|\0/i.test(path)) throw unsafePath(given);
  return posix.normalize(path);
}

function unsafePath(path: string): FetchError {
  return new FetchError(`it holds the path ${code(path)}, which leads outside it or is too long`);
}

function isGzip(content: Buffer): boolean {
  return content[0] === 0x1f && content[1] === 0x8b;
}

function damaged(): FetchError {
  return new FetchError("the archive is damaged, or is not a tar or zip file");
}
