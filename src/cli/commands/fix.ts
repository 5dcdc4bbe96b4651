import { realpathSync } from "node:fs";
import { RULE_IDS } from "../../core/rule-ids.ts";
import { count } from "../../core/wording.ts";
import { printableDiff } from "../../fix/dry-run.ts";
import { withTexts } from "../../fix/overlay.ts";
import { rewritesOf, writeRewrites } from "../../fix/work-tree.ts";
import { type FixedTemplate, fix } from "../../flows/fix.ts";
import { plain } from "../../report/plain.ts";
import { folderStore } from "../../source/folder.ts";
import { openCommits } from "../../source/open.ts";
import { findRepository } from "../../source/repository.ts";
import { treeOver } from "../../source/store-tree.ts";
import type { TreePair } from "../../source/tree.ts";
import type { Command, Flag, Terminal } from "../command.ts";
import { compare } from "../compare.ts";
import {
  ALLOW_FLAG,
  allowedRules,
  chosenFormat,
  chosenRepo,
  FAIL_ON_FLAG,
  FORMAT_FLAG,
  REPO_FLAG,
  treePath,
} from "../flags.ts";
import { CONFIG_FLAG, chosenSettings } from "../settings.ts";

const MASKED = "Parts of the diff are masked, so `git apply` does not take it. Run `fix` without `--dry-run`.\n";

const RULE_FLAG: Flag = {
  name: "rule",
  value: "RULE",
  choices: RULE_IDS,
  help: "Make only this rule's edits. May be repeated.",
};

export const fixCommand: Command = {
  name: "fix",
  summary: "Apply the verified fixes to the work tree",
  operands: ["[TEMPLATE_DIR...]"],
  flags: [
    { name: "dry-run", help: "Print the edits as a diff for `git apply`, and write nothing." },
    { name: "base", value: "REF", help: "The old side. Default: where head left the default branch." },
    REPO_FLAG,
    RULE_FLAG,
    { ...ALLOW_FLAG, help: "Leave this rule's findings as they are. May be repeated." },
    { ...FORMAT_FLAG, help: "Any but text prints the report on the fixed tree, in place of the summary or the diff." },
    FAIL_ON_FLAG,
    CONFIG_FLAG,
  ],
  examples: [
    ["fix", "Fix the templates that this branch changes, or all if it changes none"],
    ["fix templates/devbox --dry-run", "See the edits for one template"],
    ["fix --rule required-labels", "Only add the missing labels"],
  ],
  async run(invocation, terminal) {
    const { operands, flags } = invocation;
    const repo = chosenRepo(invocation, terminal);
    const pair = openWorkTree(repo, flags.get("base"), terminal);
    const named = operands.map((directory) => treePath(pair.root, repo, directory));
    const settings = await chosenSettings(pair.base, invocation, terminal);
    const rules = RULE_IDS.filter((rule) => invocation.all(RULE_FLAG.name).includes(rule));
    const { texts, templates, concealers } = await fix(pair, {
      settings,
      named,
      rules,
      allow: allowedRules(invocation),
    });
    const rewrites = rewritesOf(pair.root, pair.head, texts);
    let report = "";
    const status = await compare(withTexts(pair, texts), named, invocation, {
      ...terminal,
      out: (text) => (report += text),
    });
    const [isDry, isText] = [flags.has("dry-run"), chosenFormat(invocation) === "text"];
    if (!isDry) writeRewrites(pair.root, rewrites);
    const done = summary(templates, rewrites.length, isDry ? "Would fix" : "Fixed");
    const told = isText && status !== 0 ? `${done}\nWhat is left:\n\n${report}` : done;
    const printed = templates.flatMap((template) => template.printed);
    const diffs = isDry && isText ? rewrites.map((rewrite) => printableDiff(rewrite, printed, concealers)) : [];
    const diff = diffs.map(({ text }) => text).join("");
    terminal.out(!isText ? report : isDry ? diff : told);
    if (isDry || !isText) terminal.err(told);
    if (diffs.some(({ isMasked }) => isMasked)) terminal.err(MASKED);
    return status;
  },
};

/** Outside git there is no change, so the folder is its own base. */
function openWorkTree(repo: string, base: string | undefined, { env }: Terminal): TreePair & { root: string } {
  if (base !== undefined || findRepository(repo, env)) return openCommits({ repo, base, env });
  const tree = treeOver(folderStore(repo));
  return { base: tree, head: tree, changed: new Set(), root: realpathSync(repo) };
}

function summary(templates: readonly FixedTemplate[], files: number, verb: string): string {
  const sections = templates.flatMap(({ path, fixed, left }) => {
    const rows = [
      ...fixed.map(({ rule, headline }) => `  ${verb} ${rule}: ${plain(headline)}`),
      ...left.map(({ rule, headline, file, line }) => `  Not fixed ${rule}: ${plain(`${headline} (${file}:${line})`)}`),
    ];
    return rows.length > 0 ? [plain(path), ...rows, ""] : [];
  });
  const fixed = templates.flatMap((each) => each.fixed).length;
  const left = templates.flatMap((each) => each.left).length;
  const done = fixed > 0 ? `${verb} ${count(fixed, "finding")} in ${count(files, "file")}.` : "Nothing to fix.";
  const rest = left > 0 ? ` No verified fix for ${count(left, "finding")}.` : "";
  return `${[...sections, `${done}${rest} Looked at ${count(templates.length, "template")}.`].join("\n")}\n`;
}
