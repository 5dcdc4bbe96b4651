import { SetupError } from "../../core/errors.ts";
import { code } from "../../core/wording.ts";
import { drift } from "../../flows/drift.ts";
import type { DriftReport } from "../../report/drift.ts";
import { printDriftMarkdown, printDriftSarif, printDriftText } from "../../report/drift-printers.ts";
import { rendererOf } from "../../tools/find-templates.ts";
import type { Command } from "../command.ts";
import {
  chosenFailOn,
  chosenFormat,
  chosenRepo,
  clusterAt,
  FAIL_ON_FLAG,
  FORMAT_FLAG,
  type Format,
  printJson,
  treePath,
} from "../flags.ts";
import { STANDING_FLAGS, standingTree } from "../open-template.ts";
import { CONFIG_FLAG, chosenSettings } from "../settings.ts";

const PRINTERS: Record<Format, (report: DriftReport) => string> = {
  text: printDriftText,
  json: printJson,
  markdown: printDriftMarkdown,
  sarif: printDriftSarif,
};

export const driftCommand: Command = {
  name: "drift",
  summary: "Compare a cluster's labels and selectors with the templates'",
  operands: ["[TEMPLATE_DIR...]"],
  flags: [
    { name: "kubeconfig", value: "FILE", help: "The cluster, which is only read. Default: kubectl's own." },
    { name: "namespace", value: "NAME", help: "Where to look for objects whose template does not fix a namespace." },
    ...STANDING_FLAGS,
    FORMAT_FLAG,
    { ...FAIL_ON_FLAG, help: "With `never`, drift does not fail the command." },
    CONFIG_FLAG,
  ],
  examples: [
    ["drift --kubeconfig staging.yaml", "Find stale selectors and lost labels, with the patch for each"],
    ["drift templates/devbox --namespace workspaces", "Compare one template's workspaces"],
  ],
  async run(invocation, terminal) {
    const { operands, flags } = invocation;
    const repo = chosenRepo(invocation, terminal);
    const { tree, root } = standingTree(invocation, terminal);
    const named = operands.map((directory) => treePath(root, repo, directory));
    const empty = named.find((path) => !rendererOf(tree, path));
    if (empty !== undefined) throw new SetupError(`There are no template files directly in ${code(empty)}.`);
    const [kubeconfig, namespace] = [flags.get("kubeconfig"), flags.get("namespace")];
    const settings = await chosenSettings(tree, invocation, terminal);
    const cluster = await clusterAt(kubeconfig, terminal);
    const report = await drift(tree, { settings, cluster, named, namespace, kubeconfig });
    terminal.out(PRINTERS[chosenFormat(invocation)](report));
    return report.verdict === "failed" && chosenFailOn(invocation) !== "never" ? 1 : 0;
  },
};
