import { existsSync, realpathSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { SetupError } from "../../core/errors.ts";
import { code } from "../../core/wording.ts";
import { openCommits, pathFrom } from "../../source/open.ts";
import type { Command } from "../command.ts";
import { COMPARE_FLAGS, compare } from "../compare.ts";

export const checkCommand: Command = {
  name: "check",
  summary: "Check the templates that changed in a git repository",
  operands: ["[TEMPLATE_DIR...]"],
  flags: [
    { name: "base", value: "REF", help: "The old side. Default: where head left the default branch." },
    { name: "head", value: "REF", help: "The new side. Default: the work tree, uncommitted edits included." },
    { name: "repo", value: "DIR", help: "The repository; each TEMPLATE_DIR is relative to it. Default: here." },
    ...COMPARE_FLAGS,
  ],
  examples: [
    ["check", "Check this branch, uncommitted edits included"],
    ["check templates/devbox", "Check one template"],
    ["check --base HEAD~1 --head HEAD --format json", "Check the last commit, for a script"],
  ],
  run(invocation, terminal) {
    const { operands, flags } = invocation;
    const repo = resolve(terminal.cwd, flags.get("repo") ?? ".");
    const pair = openCommits({ repo, base: flags.get("base"), head: flags.get("head") });
    const named = operands.map((directory) => treePath(pair.root, repo, directory));
    return compare(pair, named, invocation, terminal);
  },
};

/** The directory need not be on disk: it may exist only in one of the commits. */
function treePath(root: string, repo: string, directory: string): string {
  const location =
    isAbsolute(directory) && existsSync(directory) ? realpathSync(directory) : resolve(realpathSync(repo), directory);
  const path = pathFrom(root, location);
  if (path === undefined) throw new SetupError(`The directory ${code(directory)} is outside the repository.`);
  return path;
}
