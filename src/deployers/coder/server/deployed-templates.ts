/** Coder does not record where a template's source is kept, so a directory is matched to a template by name. */
import { DEFAULT_SETTINGS, type Settings, settingsFor } from "../../../config/settings.ts";
import { listAt, stringAt } from "../../../core/json.ts";
import { memoized } from "../../../core/memo.ts";
import { isSymbolic } from "../../../core/symbolic.ts";
import { code, listOf } from "../../../core/wording.ts";
import { toJson } from "../../../hcl/json.ts";
import type { CoderServer, DeployedTemplate } from "../../../model/coder-server.ts";
import type { Deployment } from "../../../model/deployment.ts";
import { nameOf, parentOf, resolveInside } from "../../../source/paths.ts";
import type { Tree, TreePair } from "../../../source/tree.ts";
import { CONFIG_ENDINGS } from "../../../tools/terraform/config-files.ts";
import { Evaluation } from "../../../tools/terraform/evaluation.ts";
import { quietly } from "../../../tools/terraform/faults.ts";
import { ModuleGraph } from "../../../tools/terraform/find/module-graph.ts";
import { loadTemplate } from "../../../tools/terraform/load-template.ts";

export const NAME_IT = "Give its name as `coder-template` in the settings on the base branch.";

export interface Match {
  /** Those that the directory is pushed to. None if it is not deployed. */
  readonly templates: readonly DeployedTemplate[];
  /** The names that were looked for, each perhaps with its organization: `platform/devbox`. */
  readonly names: readonly string[];
  /** Why it cannot be told which templates are meant, as a sentence. */
  readonly doubt?: string;
}

export async function deployedTemplatesOf(
  deployment: Deployment,
  server: CoderServer,
  { pair, settings }: { readonly pair: TreePair; readonly settings: Settings },
): Promise<Match> {
  const names = await namesOf(deployment, pair, settings);
  if (names.length === 0) return { templates: [], names, doubt: "The name of this template on Coder is not known." };
  const templates: DeployedTemplate[] = [];
  for (const full of names) {
    const { name, organization } = partsOf(full);
    const found = (await server.templatesNamed(name)).filter(
      (each) => organization === undefined || each.organization.name.toLowerCase() === organization.toLowerCase(),
    );
    const holders = listOf(found.map((each) => code(each.organization.name)));
    if (found.length > 1)
      return { templates: [], names, doubt: `The organizations ${holders} each have a template ${code(name)}.` };
    templates.push(...found);
  }
  return { templates, names };
}

export function partsOf(full: string): { name: string; organization: string | undefined } {
  const [name = "", organization] = full.split("/").reverse();
  return { name, organization };
}

async function namesOf({ path, basePath, name }: Deployment, pair: TreePair, settings: Settings): Promise<string[]> {
  const { coderTemplate } = settingsFor(settings, basePath ?? path);
  const given =
    typeof coderTemplate === "object" ? coderTemplate.get(name ?? "") : name === undefined ? coderTemplate : undefined;
  if (given !== undefined) return [given];
  // Each set of var files is pushed under a name of its own.
  if (name !== undefined) return [];
  const pushed = basePath === undefined ? await pushesIn(pair.head) : await pushesIn(pair.base);
  const declared = pushed.filter(({ directory }) => directory === (basePath ?? path)).map((each) => each.name);
  if (declared.length > 0) return [...new Set(declared)].filter((each) => !isSymbolic(each));
  return path === "." ? [] : [nameOf(path)];
}

/** What the tree's `coderd_template` resources push. */
const pushesIn = memoized(async (tree: Tree): Promise<{ name: string; directory: string | undefined }[]> => {
  const holders = tree.grep(["coderd_template"], CONFIG_ENDINGS).map(parentOf);
  if (holders.length === 0) return [];
  const graph = new ModuleGraph(tree);
  const pushes = [];
  for (const root of [...graph.withCallers(holders)].filter((each) => graph.isRoot(each))) {
    const evaluation = new Evaluation(await loadTemplate(tree, root, settingsFor(DEFAULT_SETTINGS, root)));
    const resources = evaluation.instancesOf(
      (each) => "type" in each && each.mode === "resource" && each.type === "coderd_template",
    );
    for (const resource of resources) {
      const [name, versions] = ["name", "versions"].map((key) => {
        const value = quietly(() => resource.argument(key));
        return value && toJson(value);
      });
      for (const version of listAt(versions, [])) {
        const directory = stringAt(version, ["directory"]);
        if (typeof name === "string" && directory) pushes.push({ name, directory: resolveInside(root, directory) });
      }
    }
  }
  return pushes;
});
