import { type Dirent, lstatSync, readdirSync, readFileSync, readlinkSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { SetupError, SourceError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { code } from "../core/wording.ts";
import { nameOf, parentOf } from "./paths.ts";
import { type EntryKind, type Listing, type Store, tooLarge, UnreadableError } from "./store.ts";

const SKIPPED = new Set([".git", ".terraform"]);

/** Directories are listed on demand, so a template can be read from within a huge folder. */
export function folderStore(root: string): Store {
  requireDirectory(root);
  const listings = new Map<string, Listing>();
  function list(directory: string): Listing | undefined {
    const known = listings.get(directory);
    if (known) return known;
    if (directory !== "." && list(parentOf(directory))?.get(nameOf(directory)) !== "directory") return undefined;
    const listing = listDirectory(join(root, directory));
    listings.set(directory, listing);
    return listing;
  }
  return { list, read: (path) => readEntry(join(root, path), path) };
}

export function requireDirectory(directory: string): void {
  if (!statsOf(statSync, directory)?.isDirectory()) throw new SetupError(`There is no directory ${code(directory)}.`);
}

export function kindOnDisk(location: string): EntryKind | undefined {
  const stats = statsOf(lstatSync, location);
  return stats && kindOf(stats);
}

/** A file's content, or a link's target. `path` is its name in messages. */
export function readEntry(location: string, path: string): Buffer {
  try {
    const stats = lstatSync(location);
    if (stats.size > LIMITS.fileBytes) throw tooLarge(path);
    return stats.isSymbolicLink() ? readlinkSync(location, "buffer") : readFileSync(location);
  } catch (error) {
    if (error instanceof SourceError) throw error;
    throw new UnreadableError(`The file ${code(path)} cannot be read (${reasonOf(error)}).`, {
      remedy: "Make the file readable.",
    });
  }
}

function listDirectory(location: string): Listing {
  try {
    const listing = new Map<string, EntryKind>();
    for (const entry of readdirSync(location, { withFileTypes: true })) {
      const kind = kindOf(entry);
      if (kind && !SKIPPED.has(entry.name)) listing.set(entry.name, kind);
    }
    return listing;
  } catch (error) {
    throw new SetupError(`The directory ${code(location)} cannot be read (${reasonOf(error)}).`);
  }
}

/** Pipes, sockets and devices have no kind: reading one might never end. */
function kindOf(entry: Dirent | Stats): EntryKind | undefined {
  if (entry.isFile()) return "file";
  if (entry.isDirectory()) return "directory";
  return entry.isSymbolicLink() ? "link" : undefined;
}

function statsOf(stat: (location: string) => Stats, location: string): Stats | undefined {
  try {
    return stat(location);
  } catch {
    return undefined;
  }
}

function reasonOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "unknown reason";
}
