/** Reads the `coderd_template` resources, by which Terraform pushes a directory to Coder with values of its own. */
import { type Settings, settingsFor, type TemplateSettings } from "../../config/settings.ts";
import { memoized, remembered } from "../../core/memo.ts";
import type { SourceRange } from "../../core/source-range.ts";
import { toJson } from "../../hcl/json.ts";
import { getAttribute } from "../../hcl/traverse.ts";
import { childrenOf, isMapping, NULL, type Value } from "../../hcl/value.ts";
import { parentOf, resolveInside } from "../../source/paths.ts";
import type { Tree } from "../../source/tree.ts";
import { CONFIG_ENDINGS } from "../../tools/terraform/config-files.ts";
import { Evaluation } from "../../tools/terraform/evaluation.ts";
import { quietly } from "../../tools/terraform/faults.ts";
import { ModuleGraph } from "../../tools/terraform/find/module-graph.ts";
import { loadTemplate } from "../../tools/terraform/load-template.ts";
import type { ResourceInstance } from "../../tools/terraform/resource-instance.ts";
import { contentOfUnchecked } from "../../tools/terraform/unchecked.ts";
import { inputSetsOf, isNeverApplied, type RootInputs } from "../terraform/var-sets.ts";
import { knownText } from "./parameter-form.ts";

export interface Push {
  /** The Terraform root that holds the resource. */
  readonly root: string;
  readonly address: string;
  /** The var file that the root is applied with. Each may lead to another Coder server. */
  readonly varSet: string | undefined;
  readonly range: SourceRange;
  /** The template's name in Coder. */
  readonly name: string;
  /** Unset if the repository does not say which directory is pushed, or which variables are sent. */
  readonly directory: string | undefined;
  readonly values: ReadonlyMap<string, Value>;
  /** Differs if what is pushed may differ. */
  readonly content: string;
}

const known = memoized((_: Tree) => new WeakMap<Settings, Promise<Push[]>>());

export function pushesIn(tree: Tree, settings: Settings): Promise<Push[]> {
  return remembered(known(tree), settings, async () => {
    const places = tree.grep(["coderd_template"], CONFIG_ENDINGS).map(parentOf);
    if (places.length === 0) return [];
    const graph = new ModuleGraph(tree);
    const roots = [...graph.withCallers(places)].filter((directory) => graph.isRoot(directory));
    return (await Promise.all(roots.map((root) => pushesOfRoot(tree, root, settingsFor(settings, root))))).flat();
  });
}

/** Once for each set of var files that the root is applied with. */
async function pushesOfRoot(tree: Tree, root: string, settings: TemplateSettings): Promise<Push[]> {
  const directory = { renderer: "terraform", path: root, basePath: root, removed: false } as const;
  const sets = inputSetsOf(directory, { base: tree, head: tree, changed: new Set() }, settings);
  const inSet = async (inputs: RootInputs): Promise<Push[]> => {
    const template = await loadTemplate(tree, root, { ...settings, values: inputs.head });
    if (isNeverApplied(inputs, template)) return [];
    const instances = new Evaluation(template).instancesOf(({ name }) => name.startsWith("coderd_template."));
    return instances.map((instance) => pushOf(instance, root, inputs.name));
  };
  return (await Promise.all(sets.map(inSet))).flat();
}

function pushOf(instance: ResourceInstance, root: string, varSet: string | undefined): Push {
  const name = knownText(quietly(() => instance.argument("name"))) ?? instance.name;
  const push = { root, name, address: instance.name, varSet, range: instance.declaration.range };
  const version = quietly(() => activeVersionOf(instance, root));
  if (!version) return { ...push, directory: undefined, values: new Map(), content: contentOfUnchecked(instance) };
  const sent = [...version.values].map(([label, value]) => JSON.stringify([label, toJson(value)]));
  return { ...push, ...version, content: [version.directory, ...sent.sort()].join("\n") };
}

function activeVersionOf(instance: ResourceInstance, root: string): Pick<Push, "directory" | "values"> | undefined {
  const versions = childrenOf(instance.argument("versions") ?? NULL);
  const version = versions.find((each) => knownText(entryOf(each, "active")) === "true") ?? versions.at(-1);
  const written = knownText(version && entryOf(version, "directory"));
  const directory = written === undefined ? undefined : resolveInside(root, written);
  const variables = version && entryOf(version, "tf_vars");
  if (directory === undefined || variables?.kind === "unknown") return undefined;
  const values = new Map<string, Value>();
  for (const variable of childrenOf(variables ?? NULL)) {
    const [label, value] = [knownText(entryOf(variable, "name")), entryOf(variable, "value")];
    if (label === undefined) return undefined;
    if (value && !values.has(label)) values.set(label, value);
  }
  return { directory, values };
}

function entryOf(holder: Value, key: string): Value | undefined {
  return isMapping(holder) && holder.entries.has(key) ? getAttribute(holder, key) : undefined;
}
