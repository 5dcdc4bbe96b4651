import { settingsFor } from "../../config/settings.ts";
import type { Deployment, TemplateDirectory } from "../../model/deployment.ts";
import { joinPath } from "../../source/paths.ts";
import { configFilesIn } from "../../tools/terraform/config-files.ts";
import { UNIT_FILE } from "../../tools/terraform/find/terragrunt.ts";
import type { Context, Deployable } from "../deployer.ts";
import { readRoot } from "./plan-root.ts";
import type { ChooseRunner } from "./runner.ts";
import { terragruntUnit } from "./terragrunt-unit.ts";
import { inputSetsOf, type RootInputs } from "./var-sets.ts";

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

  const roots = inputSetsOf(template, pair, settingsFor(settings, basePath ?? path)).map((set) => {
    const deployment: Deployment = {
      ...template,
      basePath: set.base && basePath,
      removed: !set.head,
      ...(set.name !== undefined && { name: set.name }),
    };
    return rootDeployment(deployment, set, chooseRunner);
  });
  return isUnit ? [...roots, terragruntUnit({ ...template, name: UNIT_FILE })] : roots;
}

export function rootDeployment(deployment: Deployment, inputs: RootInputs, chooseRunner: ChooseRunner): Deployable {
  const deployable: Deployable = { deployment, read: (context) => readRoot(deployable, inputs, chooseRunner, context) };
  return deployable;
}
