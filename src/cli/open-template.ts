import { realpathSync } from "node:fs";
import { SetupError } from "../core/errors.ts";
import { code } from "../core/wording.ts";
import { folderStore } from "../source/folder.ts";
import { openCommits, openTree } from "../source/open.ts";
import { findRepository } from "../source/repository.ts";
import { treeOver } from "../source/store-tree.ts";
import type { Tree } from "../source/tree.ts";
import type { Flag, Invocation, Terminal } from "./command.ts";
import { chosenRepo, REPO_FLAG } from "./flags.ts";

/** For the commands that look at one side only. */
export const STANDING_FLAGS: readonly Flag[] = [
  { ...REPO_FLAG, help: "The repository, or a folder to take as one. Default: the one that you are in." },
  { name: "head", value: "REF", help: "A commit to read. Default: the work tree, uncommitted edits included." },
];

/** `root` is the directory on disk that the tree's paths start from. */
export function standingTree(invocation: Invocation, terminal: Terminal): { tree: Tree; root: string } {
  const { env } = terminal;
  const [repo, head] = [chosenRepo(invocation, terminal), invocation.flags.get("head")];
  if (head !== undefined) {
    const pair = openCommits({ repo, base: head, head, env });
    return { tree: pair.head, root: pair.root };
  }
  // A bare repository would otherwise be read as a folder with no templates, and pass.
  if (findRepository(repo, env)?.hasWorkTree === false) {
    throw new SetupError(`The repository ${code(repo)} has no work tree. Name a commit with \`--head\`.`);
  }
  const opened = openTree(repo, { cwd: repo, env });
  const isWhole = opened.path === "." || !invocation.flags.has(REPO_FLAG.name);
  return isWhole ? opened : { tree: treeOver(folderStore(repo)), root: realpathSync(repo) };
}
