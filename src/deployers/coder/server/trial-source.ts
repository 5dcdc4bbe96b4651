/** What a trial pushes: the files and the variables that `coder templates push` would send. */
import { isIncluded, type Settings } from "../../../config/settings.ts";
import { SourceError } from "../../../core/errors.ts";
import type { Json } from "../../../core/json.ts";
import { isSymbolic } from "../../../core/symbolic.ts";
import { toJson } from "../../../hcl/json.ts";
import { ancestorsOf, relativeTo } from "../../../source/paths.ts";
import type { Tree, TreePair } from "../../../source/tree.ts";
import { configFilesIn } from "../../../tools/terraform/config-files.ts";
import { Evaluation } from "../../../tools/terraform/evaluation.ts";
import { ModuleGraph } from "../../../tools/terraform/find/module-graph.ts";
import { mentionsAgent, uploadedPaths } from "../../../tools/terraform/find/pushed-files.ts";
import type { Context, Deployable } from "../../deployer.ts";
import { pushedTemplate } from "../deployments.ts";

export interface TrialSource {
  /** By their paths in the archive. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** From its tfvars files, variables files or `coderd_template`. */
  readonly sent: ReadonlyMap<string, string>;
  /** From the settings. A value that the server has stored wins over these. */
  readonly fallbacks: ReadonlyMap<string, string>;
}

/** The Coder templates whose archive or variables change, with or without Kubernetes objects. */
export function changedCoderTemplates({ head, changed }: TreePair, settings: Settings): string[] {
  const holders = new Set([...changed].filter((path) => !/\.md$/i.test(path)).flatMap(ancestorsOf));
  const templates = [...holders].filter((path) => isCoderDirectory(head, path) && isIncluded(settings, path));
  const graph = templates.length > 0 ? new ModuleGraph(head) : undefined;
  return templates.filter((path) => graph?.isRoot(path));
}

export function isCoderDirectory(tree: Tree, path: string): boolean {
  return configFilesIn(tree, path).length > 0 && mentionsAgent(tree, path);
}

/** Throws a `SourceError` for a file that cannot be read. */
export async function trialSource(deployable: Deployable, context: Context): Promise<TrialSource> {
  const [tree, directory] = [context.pair.head, deployable.deployment.path];
  const paths = uploadedPaths(tree, directory);
  tree.prefetch(paths);
  const files = new Map(paths.map((path) => [relativeTo(directory, path), tree.bytes(path) ?? new Uint8Array()]));
  const template = await pushedTemplate(deployable.deployment, context);
  const [problem] = template.faults.spoiled ? template.faults.problems : [];
  if (problem) throw new SourceError(problem.message, problem.range);
  const { root } = new Evaluation({ ...template, settings: { ...template.settings, variables: new Map() } });
  const sent = [...template.root.variables]
    .filter(([label]) => template.tfvars.has(label) || template.sent.has(label))
    .map(([label, variable]): [string, Json] => [label, toJson(root.variable(label, variable))]);
  const fallbacks = [...template.settings.variables].filter(([label]) => template.root.variables.has(label));
  return { files, sent: asCoderValues(sent), fallbacks: asCoderValues(fallbacks) };
}

/** Coder takes every value as text, and a list or a map as JSON. One that the repository does not hold is left out. */
export function asCoderValues(values: Iterable<readonly [string, Json]>): Map<string, string> {
  const texts = [...values]
    .filter(([, value]) => value !== null)
    .map(([name, value]) => [name, typeof value === "object" ? JSON.stringify(value) : String(value)] as const);
  return new Map(texts.filter(([, text]) => !isSymbolic(text)));
}
