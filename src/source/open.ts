import { realpathSync } from "node:fs";
import { relative, sep } from "node:path";
import { SetupError } from "../core/errors.ts";
import { code } from "../core/wording.ts";
import { Blobs } from "./blobs.ts";
import { folderStore, requireDirectory } from "./folder.ts";
import type { Environment } from "./git.ts";
import { earlierCommits } from "./history.ts";
import { pairByContent, pairByIds } from "./pair.ts";
import { resolveInside } from "./paths.ts";
import { findRepository, remotesOf, requireRepository, resolveSides } from "./repository.ts";
import { commitSnapshot, snapshotStore } from "./snapshot.ts";
import { treeOver } from "./store-tree.ts";
import type { Tree, TreePair } from "./tree.ts";
import { workTreeSnapshot } from "./work-tree.ts";

export interface CommitOptions {
  /** The repository, or any directory in it. */
  readonly repo: string;
  /** Defaults to the merge base of head and the default branch. */
  readonly base?: string;
  /** Defaults to the work tree. */
  readonly head?: string;
  readonly env?: Environment;
  /** Fetches more of a commit's history into a shallow clone, and says whether it did. */
  deepen?(commit: string): boolean;
}

/** `root` is the directory on disk that the trees' paths start from. */
export function openCommits({
  repo,
  base,
  head,
  env = process.env,
  deepen,
}: CommitOptions): TreePair & { root: string } {
  const git = requireRepository(repo, env);
  if (head === undefined && !git.hasWorkTree) {
    throw new SetupError(`The repository ${code(repo)} has no work tree. Name a commit with \`--head\`.`);
  }
  const commits = resolveSides(git, base, head ?? "HEAD");
  const before = commitSnapshot(git, commits.base);
  const after = head === undefined ? workTreeSnapshot(git) : commitSnapshot(git, commits.head);
  const blobs = new Blobs(git, [before, after]);
  return {
    ...pairByIds(before, after, (snapshot) => snapshotStore(git, blobs, snapshot)),
    root: git.directory,
    remotes: () => remotesOf(git),
    *earlier(paths, most) {
      for (const commit of earlierCommits(git, commits.base, paths, most, deepen)) {
        const snapshot = commitSnapshot(git, commit);
        yield { commit, tree: treeOver(snapshotStore(git, new Blobs(git, [snapshot]), snapshot)) };
      }
    },
  };
}

export function openFolders(baseDirectory: string, headDirectory: string): TreePair {
  return pairByContent(folderStore(baseDirectory), folderStore(headDirectory));
}

/** The widest tree that a template on disk may read from, the template's path in it, and the tree's place on disk. */
export function openTree(
  directory: string,
  { cwd = process.cwd(), env = process.env }: { readonly cwd?: string; readonly env?: Environment } = {},
): { tree: Tree; path: string; root: string } {
  requireDirectory(directory);
  const git = findRepository(directory, env);
  const outer = git?.hasWorkTree ? git.directory : realpathSync(cwd);
  const path = pathFrom(outer, realpathSync(directory));
  if (path === undefined) return { tree: treeOver(folderStore(directory)), path: ".", root: realpathSync(directory) };
  const snapshot = git?.hasWorkTree ? workTreeSnapshot(git) : undefined;
  const tracked = git && snapshot && snapshotStore(git, new Blobs(git, [snapshot]), snapshot);
  // Git does not list a directory that it ignores, though the user has just named it.
  return { tree: treeOver(tracked?.list(path) ? tracked : folderStore(outer)), path, root: outer };
}

/** The tree path of a place on disk; undefined if it is outside `root`. */
export function pathFrom(root: string, location: string): string | undefined {
  return resolveInside(".", relative(root, location).replaceAll(sep, "/"));
}
