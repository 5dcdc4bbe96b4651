/** Which inputs can make a difference to a build. A scenario that varies none of them is not worth running. */

import { objectAt, type Path } from "../../core/json.ts";
import { memoized } from "../../core/memo.ts";
import { mountsOf } from "../../kube/mounts.ts";
import { containersOf, podTemplatePath } from "../../kube/workloads.ts";
import type { Trace } from "../../model/resource.ts";
import type { Build, TerraformObject } from "../../tools/terraform/build.ts";
import { argumentOf, lifecycleOf } from "../../tools/terraform/config.ts";

/** Those that reach a name, or a field whose change replaces an object or is refused, or decide what there is. */
export function guardedInputs(side: Build): Set<string> {
  return new Set([...side.evaluation.shapingInputs, ...inputsOfGuardedFields(side)]);
}

const inputsOfGuardedFields = memoized(({ objects }: Build): string[] =>
  objects.flatMap((object) => guardedPaths(object).flatMap((path) => [...object.trace(path).inputs])),
);

/** What `replace_triggered_by` names is in no field, so any input may reach it. */
export function hasTriggers({ objects }: Build): boolean {
  return objects.some(({ instance }) => argumentOf(lifecycleOf(instance.declaration), "replace_triggered_by"));
}

/** The labels of objects and of their pods, which can be illegal though they change in place. */
export function labelsIn({ objects }: Build, inputs: (input: string) => boolean): Trace[] {
  return objects.flatMap((object) => {
    const template = podTemplatePath(object.manifest) ?? [];
    const maps = [[], ...(template.length > 0 ? [template] : [])].map((owner) => [...owner, "metadata", "labels"]);
    return maps
      .filter((path) => [...object.trace(path).inputs].some(inputs))
      .flatMap((path) => Object.keys(objectAt(object.manifest, path)).map((key) => object.trace([...path, key])))
      .filter((label) => [...label.inputs].some(inputs));
  });
}

export function guardedPaths({ manifest }: TerraformObject): Path[] {
  const template = podTemplatePath(manifest);
  const own: Path[] = template
    ? [
        ...["selector", "volumeClaimTemplates", "serviceName"].map((name) => ["spec", name]),
        ...["volumes", "hostname"].map((name) => [...template, "spec", name]),
        ...containersOf(manifest).map(({ path }) => [...path, "name"]),
        ...mountsOf(manifest, template).flatMap(({ claim, path }) => (claim ? [path] : [])),
      ]
    : [["spec"], ["roleRef"]];
  return [["metadata", "name"], ["metadata", "namespace"], ...own];
}
