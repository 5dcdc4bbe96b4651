import { resolve } from "node:path";
import { openFolders } from "../../source/open.ts";
import type { Command } from "../command.ts";
import { COMPARE_FLAGS, compare } from "../compare.ts";

export const diffCommand: Command = {
  name: "diff",
  summary: "Check the change between two folders, each a repository root",
  operands: ["BASE_DIR", "HEAD_DIR"],
  flags: COMPARE_FLAGS,
  examples: [
    ["diff old new", "Compare two copies, without git"],
    ["diff old new --format markdown", "Print the report as a pull request shows it"],
  ],
  run(invocation, terminal) {
    const [base = "", head = ""] = invocation.operands.map((directory) => resolve(terminal.cwd, directory));
    return compare(openFolders(base, head), [], invocation, terminal);
  },
};
