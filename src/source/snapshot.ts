import { join } from "node:path";
import { code } from "../core/wording.ts";
import type { Blobs } from "./blobs.ts";
import { readEntry } from "./folder.ts";
import { type Git, gitError, recordsOf, runGit, tryGit } from "./git.ts";
import { withLfsContent } from "./lfs.ts";
import { narrowSearch } from "./narrow-search.ts";
import { fetchObjects, missingIn, notInClone } from "./partial-clone.ts";
import { isRenderedName } from "./paths.ts";
import { type Listing, listingsOf, type Store } from "./store.ts";

export interface Entry {
  readonly kind: "file" | "link";
  /** The blob. Unset where the work tree's file may differ from any blob, and is read from disk. */
  readonly id: string | undefined;
}

/** The files of a commit or of the work tree. */
export interface Snapshot {
  readonly entries: ReadonlyMap<string, Entry>;
  /** By path, the commit of each submodule. */
  readonly submodules: ReadonlyMap<string, string>;
  /** Unset for the work tree, whose blobs are those of the index. */
  readonly commit: string | undefined;
}

export function commitSnapshot(git: Git, commit: string): Snapshot {
  const entries = new Map<string, Entry>();
  const submodules = new Map<string, string>();
  for (const record of recordsOf(listCommit(git, commit))) {
    const tab = record.indexOf("\t");
    const kind = kindOfMode(record);
    if (kind) entries.set(record.slice(tab + 1), { kind, id: record.slice("100644 blob ".length, tab) });
    else submodules.set(record.slice(tab + 1), record.slice("160000 commit ".length, tab));
  }
  return { entries, submodules, commit };
}

function listCommit(git: Git, commit: string): string {
  const args = ["ls-tree", "-r", "-z", "--full-tree", commit];
  const result = tryGit(git, args);
  if (result.status === 0) return result.stdout.toString();
  const failure = fetchObjects(git, missingIn(git, [commit], "trees"));
  if (failure !== undefined) throw gitError(git, notInClone(`The list of files in ${code(commit)}`, failure));
  return runGit(git, args);
}

/** Submodules have no kind: their files belong to another repository. */
export function kindOfMode(mode: string): Entry["kind"] | undefined {
  if (mode.startsWith("10")) return "file";
  return mode.startsWith("12") ? "link" : undefined;
}

export function snapshotStore(git: Git, blobs: Blobs, snapshot: Snapshot): Store {
  const { entries } = snapshot;
  let listings: ReadonlyMap<string, Listing> | undefined;
  return {
    list(directory) {
      listings ??= listingsOf(entries);
      return listings.get(directory);
    },
    read(path) {
      const id = entries.get(path)?.id;
      const bytes = id === undefined ? readEntry(join(git.directory, path), path) : blobs.read(id, path);
      return isRenderedName(path) ? withLfsContent(git, bytes, path) : bytes;
    },
    prefetch: (paths) => blobs.expect(paths.flatMap((path) => entries.get(path)?.id ?? [])),
    narrow: (search) => narrowSearch(git, blobs, snapshot, search),
  };
}
