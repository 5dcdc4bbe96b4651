import { openCommits } from "../../source/open.ts";
import type { Command, Flag, Invocation, Terminal } from "../command.ts";
import { COMPARE_FLAGS, compare } from "../compare.ts";
import { chosenRepo, REPO_FLAG, treePath } from "../flags.ts";

export const COMMIT_FLAGS: readonly Flag[] = [
  { name: "base", value: "REF", help: "The old side. Default: where head left the default branch." },
  { name: "head", value: "REF", help: "The new side. Default: the work tree, uncommitted edits included." },
  REPO_FLAG,
];

export const checkCommand: Command = {
  name: "check",
  summary: "Check the templates that changed in a git repository",
  operands: ["[TEMPLATE_DIR...]"],
  flags: [...COMMIT_FLAGS, ...COMPARE_FLAGS],
  examples: [
    ["check", "Check this branch, uncommitted edits included"],
    ["check templates/devbox", "Check one template"],
    ["check --base HEAD~1 --head HEAD --format json", "Check the last commit, for a script"],
    ["check --allow selector-immutable", "Accept an intended replacement"],
  ],
  run(invocation, terminal) {
    const { pair, named } = openChange(invocation, terminal);
    return compare(pair, named, invocation, terminal);
  },
};

/** The two sides that `COMMIT_FLAGS` name, and the directories among the operands. */
export function openChange(
  invocation: Invocation,
  terminal: Terminal,
): { pair: ReturnType<typeof openCommits>; named: string[] } {
  const { operands, flags } = invocation;
  const repo = chosenRepo(invocation, terminal);
  const pair = openCommits({ repo, base: flags.get("base"), head: flags.get("head") });
  const named = operands.map((directory) => treePath(pair.root, repo, directory));
  return { pair, named };
}
