import { settingsFor } from "../../config/settings.ts";
import type { Deployment, Side, TemplateDirectory } from "../../model/deployment.ts";
import { joinPath, resolveInside } from "../../source/paths.ts";
import { configFilesIn } from "../../tools/terraform/config-files.ts";
import { UNIT_FILE } from "../../tools/terraform/find/terragrunt.ts";
import { keysOf } from "../../tools/terraform/find/var-files.ts";
import type { Context, Deployable } from "../deployer.ts";
import { readRoot } from "./plan-root.ts";
import type { ChooseRunner } from "./runner.ts";
import { terragruntUnit } from "./terragrunt-unit.ts";
import { type RootInputs, varSetsOf } from "./var-sets.ts";

/** A root has one deployment for each set of var files. A Terragrunt unit has one more, which is a gap. */
export function rootDeployments(
  template: TemplateDirectory,
  chooseRunner: ChooseRunner,
  { pair, settings }: Context,
): Deployable[] {
  const { path, basePath } = template;
  const sides = [
    { tree: pair.head, root: path },
    ...(basePath === undefined ? [] : [{ tree: pair.base, root: basePath }]),
  ];
  const isUnit = sides.some(({ tree, root }) => tree.has(joinPath(root, UNIT_FILE)));
  if (isUnit && sides.every(({ tree, root }) => configFilesIn(tree, root).length === 0))
    return [terragruntUnit(template)];

  const sets = varSetsOf(template, pair, settingsFor(settings, basePath ?? path));
  const variablesIn = (side: Side, root: string): Set<string> =>
    new Set(
      sets
        .flatMap((set) => set[side] ?? [])
        .flatMap((file) => resolveInside(root, file) ?? [])
        .flatMap((file) => keysOf(pair[side], file)),
    );
  const variablesInHeadFiles = variablesIn("head", path);
  const shared = {
    environments: sets.flatMap(({ environment }) => environment ?? []),
    variablesInFiles: basePath === undefined ? variablesInHeadFiles : variablesIn("base", basePath),
    variablesInHeadFiles,
  };
  const roots = sets.map((set) => {
    const deployment: Deployment = {
      ...template,
      basePath: set.base && basePath,
      removed: !set.head,
      ...(set.name !== undefined && { name: set.name }),
    };
    return rootDeployment(deployment, { ...set, ...shared }, chooseRunner);
  });
  return isUnit ? [...roots, terragruntUnit({ ...template, name: UNIT_FILE })] : roots;
}

export function rootDeployment(deployment: Deployment, inputs: RootInputs, chooseRunner: ChooseRunner): Deployable {
  const deployable: Deployable = { deployment, read: (context) => readRoot(deployable, inputs, chooseRunner, context) };
  return deployable;
}
