import { realpathSync } from "node:fs";
import { count } from "../../core/wording.ts";
import type { FixedTemplate } from "../../fix/fix.ts";
import { plain } from "../../report/plain.ts";
import type { Finding } from "../../report/report.ts";
import { folderStore } from "../../source/folder.ts";
import { openCommits } from "../../source/open.ts";
import { findRepository } from "../../source/repository.ts";
import { treeOver } from "../../source/store-tree.ts";
import type { TreePair } from "../../source/tree.ts";
import type { Command, Terminal } from "../command.ts";
import { ALLOW_FLAG, allowedRules, chosenRepo, REPO_FLAG, treePath } from "../flags.ts";
import { CONFIG_FLAG, chosenSettings } from "../settings.ts";

export const fixCommand: Command = {
  name: "fix",
  summary: "Apply the verified fixes to the work tree",
  operands: ["[TEMPLATE_DIR...]"],
  flags: [
    { name: "dry-run", help: "Print the edits as a diff for `git apply`, and write nothing." },
    { name: "base", value: "REF", help: "The old side. Default: where head left the default branch." },
    REPO_FLAG,
    { ...ALLOW_FLAG, help: "Leave this rule's findings as they are. May be repeated." },
    CONFIG_FLAG,
  ],
  examples: [
    ["fix", "Fix the templates that this branch changes, or all if it changes none"],
    ["fix templates/devbox --dry-run", "See the edits for one template"],
  ],
  async run(invocation, terminal) {
    const { operands, flags } = invocation;
    const repo = chosenRepo(invocation, terminal);
    const pair = openWorkTree(repo, flags.get("base"), terminal);
    const named = operands.map((directory) => treePath(pair.root, repo, directory));
    const settings = await chosenSettings(pair.base, invocation, terminal);
    const { fix } = await import("../../fix/fix.ts");
    const { rewritesOf, writeRewrites } = await import("../../fix/work-tree.ts");
    const { texts, templates } = await fix(pair, { settings, named, allow: allowedRules(invocation) });
    const rewrites = rewritesOf(pair.root, pair.head, texts);
    if (flags.has("dry-run")) {
      const { unifiedDiff } = await import("../../fix/text/unified.ts");
      for (const { path, before, after } of rewrites) terminal.out(unifiedDiff(path, before, after));
      terminal.err(summary(templates, rewrites.length, "Would fix"));
    } else {
      writeRewrites(pair.root, rewrites);
      terminal.out(summary(templates, rewrites.length, "Fixed"));
    }
    return templates.some(({ left }) => left.some(fails)) ? 1 : 0;
  },
};

/** Outside git there is no change, so the folder is its own base. */
function openWorkTree(repo: string, base: string | undefined, { env }: Terminal): TreePair & { root: string } {
  if (base !== undefined || findRepository(repo, env)) return openCommits({ repo, base, env });
  const tree = treeOver(folderStore(repo));
  return { base: tree, head: tree, changed: new Set(), root: realpathSync(repo) };
}

function fails({ status, severity }: Finding): boolean {
  return status === "new" && severity === "error";
}

function summary(templates: readonly FixedTemplate[], files: number, verb: string): string {
  const row = (lead: string, { rule, headline }: Finding): string => `  ${lead} ${rule}: ${plain(headline)}`;
  const sections = templates.flatMap(({ path, fixed, left }) => {
    const open = left.filter(({ status }) => status === "new");
    const rows = [...fixed.map((each) => row(verb, each)), ...open.map((each) => row("No fix for", each))];
    return rows.length > 0 ? [plain(path), ...rows, ""] : [];
  });
  const fixed = templates.flatMap((each) => each.fixed).length;
  const left = templates.flatMap((each) => each.left).filter(({ status }) => status !== "allowed").length;
  const done = fixed > 0 ? `${verb} ${count(fixed, "finding")} in ${count(files, "file")}.` : "Nothing to fix.";
  const rest = left > 0 ? ` No verified fix for ${count(left, "finding")}.` : "";
  return `${[...sections, `${done}${rest} Looked at ${count(templates.length, "template")}.`].join("\n")}\n`;
}
