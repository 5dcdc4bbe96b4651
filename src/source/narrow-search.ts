import { memoized, remembered } from "../core/memo.ts";
import type { Blobs } from "./blobs.ts";
import { type Git, recordsOf, tryGit } from "./git.ts";
import { LFS_MARK } from "./lfs.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Search } from "./store.ts";

/** Reading this many files once costs less than starting git for each search. */
const FEW_FILES = 50;

/** For each list of texts, whether a blob holds one. The two sides of a change have most of their blobs in common. */
const answersFor = memoized((_: Blobs) => new Map<string, Map<string, boolean>>());

/** Leaves out the files in which `git grep` finds none of the texts. */
export function narrowSearch(git: Git, blobs: Blobs, snapshot: Snapshot, search: Search): string[] {
  const answers = remembered(answersFor(blobs), JSON.stringify(search.texts), () => new Map<string, boolean>());
  const blobOf = (path: string): string | undefined => {
    const entry = snapshot.entries.get(path);
    return entry?.kind === "file" ? entry.id : undefined;
  };
  const isUnseen = (id: string | undefined): boolean => id !== undefined && !answers.has(id) && !blobs.isLoaded(id);
  const matches = search.paths.map(blobOf).filter(isUnseen).length > FEW_FILES && gitGrep(git, snapshot, search);
  return search.paths.filter((path) => {
    const id = blobOf(path);
    if (id === undefined) return true;
    if (matches) answers.set(id, matches.has(path));
    return answers.get(id) ?? true;
  });
}

/** The paths that match. Undefined if git cannot tell. */
function gitGrep(git: Git, { commit }: Snapshot, { texts, endings }: Search): Set<string> | undefined {
  const result = tryGit(git, [
    ...["grep", "-l", "-z", "--fixed-strings", "--text", "--no-color", "--no-textconv", "--no-recurse-submodules"],
    // The content behind a Git LFS pointer may hold a match too.
    ...[...texts, LFS_MARK].flatMap((text) => ["-e", text]),
    ...[commit ?? "--cached", "--", ...endings.map((ending) => `*${ending}`)],
  ]);
  // Git only warns of a blob that it cannot read, and the file may well hold a match.
  if ((result.status !== 0 && result.status !== 1) || result.stderr.length > 0) return undefined;
  return new Set(recordsOf(result.stdout.toString()).map((name) => name.slice(commit ? commit.length + 1 : 0)));
}
