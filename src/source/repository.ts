import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { SetupError } from "../core/errors.ts";
import { memoized } from "../core/memo.ts";
import { code } from "../core/wording.ts";
import { requireDirectory } from "./folder.ts";
import { complaintOf, type Environment, type Git, gitError, runGit, tryGit } from "./git.ts";

export interface Repository extends Git {
  /** The top of the work tree, if there is one. */
  readonly directory: string;
  readonly hasWorkTree: boolean;
}

const DEFAULT_BRANCHES = [
  "refs/remotes/origin/HEAD",
  "refs/remotes/origin/main",
  "refs/heads/main",
  "refs/remotes/origin/master",
  "refs/heads/master",
];

/** The repository that a directory is in, if any. */
export function findRepository(directory: string, env: Environment): Repository | undefined {
  requireDirectory(directory);
  const result = tryGit({ directory, env }, ["rev-parse", "--is-inside-work-tree", "--show-cdup"]);
  if (result.status !== 0) {
    if (complaintOf(result).startsWith("not a git repository")) return undefined;
    throw gitError({ directory, env }, `Git cannot open ${code(directory)}: ${code(complaintOf(result))}.`);
  }
  const [inside, wayUp = ""] = result.stdout.toString().split("\n");
  const hasWorkTree = inside === "true";
  return { directory: resolve(realpathSync(directory), hasWorkTree ? wayUp : "."), env, hasWorkTree };
}

export function requireRepository(directory: string, env: Environment): Repository {
  const repository = findRepository(directory, env);
  if (repository) return repository;
  throw new SetupError(`${code(resolve(directory))} is not in a git repository. To compare two folders, use \`diff\`.`);
}

/** The commit ids of both sides. Without a base, it is where head left the default branch. */
export function resolveSides(git: Git, base: string | undefined, head: string): { base: string; head: string } {
  const [headId, ...baseIds] = commitIds(git, [head, ...(base === undefined ? DEFAULT_BRANCHES : [base])]);
  const baseId = baseIds.find((id) => id !== undefined);
  if (headId === undefined) throw noSuchCommit("head", head);
  if (baseId !== undefined) return { base: base === undefined ? mergeBase(git, baseId, headId) : baseId, head: headId };
  if (base !== undefined) throw noSuchCommit("base", base);
  throw new SetupError("There is no `origin/HEAD`, `main` or `master` to compare with. Name a base with `--base`.");
}

/** Refs go to git as lines of input, where none can be taken for an option. */
function commitIds(git: Git, refs: readonly string[]): (string | undefined)[] {
  const input = refs.map((ref) => `${ref.replace(/\p{Cc}/gu, "?")}^{commit}\n`).join("");
  const lines = runGit(git, ["cat-file", "--batch-check"], { input }).split("\n");
  return refs.map((_, index) => /^([0-9a-f]+) commit \d+$/.exec(lines[index] ?? "")?.[1]);
}

function mergeBase(git: Git, branch: string, head: string): string {
  if (branch === head) return head;
  const result = tryGit(git, ["merge-base", branch, head]);
  if (result.status === 0) return result.stdout.toString().trim();
  throw new SetupError(
    "Head and the default branch share no commit in this clone. Fetch more history, or name a base with `--base`.",
  );
}

function noSuchCommit(side: string, ref: string): SetupError {
  return new SetupError(`The ${side} ${code(ref)} is not a commit in this repository. Check the name, or fetch it.`);
}

export const remotesOf = memoized((git: Git): string[] => {
  const lines = tryGit(git, ["config", "--get-regexp", "^remote\\..*\\.url$"]).stdout.toString().split("\n");
  return lines.flatMap((line) => line.split(" ")[1] ?? []);
});
