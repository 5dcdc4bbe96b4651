import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SETTINGS_FILES } from "../../config/load.ts";
import { SetupError } from "../../core/errors.ts";
import { code } from "../../core/wording.ts";
import { findRepository } from "../../source/repository.ts";
import type { Command } from "../command.ts";
import { chosenRepo, REPO_FLAG } from "../flags.ts";
import { PLACEHOLDER_ACTION, starterSettings, starterWorkflow } from "../starters.ts";

const WORKFLOW_FILES = [".github/workflows/template-guard.yml", ".github/workflows/template-guard.yaml"];
const ACTION = /^[\w.-]+\/[\w.-]+@[\w./-]+$/;

export const initCommand: Command = {
  name: "init",
  summary: "Write the workflow and a starter settings file, unless they exist",
  operands: [],
  flags: [
    { name: "action", value: "OWNER/REPO@REF", help: `What the workflow uses. Default: ${PLACEHOLDER_ACTION}.` },
    { ...REPO_FLAG, help: "The repository. Default: here." },
  ],
  examples: [["init --action acme/template-guard@v1", "Set up this repository"]],
  async run(invocation, terminal) {
    const action = invocation.flags.get("action") ?? PLACEHOLDER_ACTION;
    if (!ACTION.test(action))
      throw new SetupError(`The option \`--action\` takes OWNER/REPO@REF, not ${code(action)}.`);
    const repo = chosenRepo(invocation, terminal);
    const root = findRepository(repo, terminal.env)?.directory ?? repo;
    const lines = [
      writeOnce(root, WORKFLOW_FILES, starterWorkflow(action)),
      writeOnce(root, SETTINGS_FILES, starterSettings(action)),
    ];
    const steps = [
      ...(action === PLACEHOLDER_ACTION ? ["Replace OWNER with the account that hosts the Action."] : []),
      "Commit what was written.",
      "Once the workflow has run, require the check `templates` in the branch's rules.",
    ];
    const isNew = lines.some((line) => line.startsWith("Wrote"));
    terminal.out(`${[...lines, ...(isNew ? ["", "Next:", ...steps.map((step) => `  - ${step}`)] : [])].join("\n")}\n`);
    return 0;
  },
};

/** Writes the first of a file's spellings, unless any of them exists. Returns what it did. */
function writeOnce(root: string, spellings: readonly string[], text: string): string {
  const [path = ""] = spellings;
  try {
    const existing = spellings.find((each) => lstatSync(join(root, each), { throwIfNoEntry: false }));
    if (existing !== undefined) return `Kept ${existing}, which already exists.`;
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { flag: "wx" });
    return `Wrote ${path}.`;
  } catch (error) {
    throw new SetupError(`${code(path)} cannot be written (${(error as NodeJS.ErrnoException).code}).`);
  }
}
