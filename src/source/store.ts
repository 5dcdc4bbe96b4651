import { LimitError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { code } from "../core/wording.ts";
import { nameOf, parentOf } from "./paths.ts";

export type EntryKind = "file" | "link" | "directory";
export type Listing = ReadonlyMap<string, EntryKind>;

/** Where a tree's content is kept. A store never follows a link, and is only asked for paths that it listed. */
export interface Store {
  list(directory: string): Listing | undefined;
  /** A file's content, or a link's target. */
  read(path: string): Buffer;
  prefetch?(paths: readonly string[]): void;
  /** A quicker way than reading each file to rule some out. Returns the paths that may match. */
  narrow?(search: Search): string[];
}

/** A search for any of some literal texts. */
export interface Search {
  readonly texts: readonly string[];
  readonly endings: readonly string[];
  /** The files that have one of the endings. */
  readonly paths: readonly string[];
}

/** The file exists but its content is not at hand. On the base side, this does not mean that the base is broken. */
export class UnreadableError extends LimitError {
  readonly remedy: string;
  /** Equal for equal content, where that is known. */
  readonly contentId: string | undefined;

  constructor(message: string, { remedy, contentId }: { remedy: string; contentId?: string }) {
    super(message);
    this.remedy = remedy;
    this.contentId = contentId;
  }
}

export function tooLarge(path: string, contentId?: string): UnreadableError {
  const message = `The file ${code(path)} is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MiB.`;
  return new UnreadableError(message, { remedy: "Split the file.", contentId });
}

/** Arranges a flat list of files and links by directory. */
export function listingsOf(entries: Iterable<readonly [string, { readonly kind: EntryKind }]>): Map<string, Listing> {
  const listings = new Map([[".", new Map<string, EntryKind>()]]);
  for (const [path, entry] of entries) {
    for (let at = path, kind = entry.kind; ; at = parentOf(at), kind = "directory") {
      const known = listings.get(parentOf(at))?.set(nameOf(at), kind);
      if (known) break;
      listings.set(parentOf(at), new Map().set(nameOf(at), kind));
    }
  }
  return listings;
}
