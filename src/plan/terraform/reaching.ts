import type { Path } from "../../core/json.ts";
import { podTemplatePath } from "../../kube/workloads.ts";
import type { Build, TerraformObject } from "../../render/terraform/render.ts";
import { holdsData } from "../consequences.ts";

/** The inputs that reach a field whose change can replace an object or be refused, or that decide what there is. */
export function guardedInputs({ objects, evaluation }: Build): Set<string> {
  return new Set([...evaluation.shapingInputs, ...objects.flatMap(inputsOfGuarded)]);
}

/** The same, for objects that hold data. */
export function dataInputs({ objects }: Build): Set<string> {
  const inputs = objects
    .filter(({ manifest }) => holdsData(manifest, objects))
    .flatMap((object) => [
      ...object.instance.expansions.flatMap(({ marks }) => [...marks.inputs]),
      ...object.trace([]).inputs,
    ]);
  return new Set(inputs);
}

function inputsOfGuarded(object: TerraformObject): string[] {
  const template = podTemplatePath(object.manifest);
  const own: Path[] = template
    ? [
        ...["selector", "volumeClaimTemplates", "serviceName"].map((name) => ["spec", name]),
        [...template, "metadata", "labels"],
        ...["volumes", "hostname"].map((name) => [...template, "spec", name]),
      ]
    : [["spec"], ["roleRef"]];
  const paths = [...["name", "namespace", "labels"].map((name) => ["metadata", name]), ...own];
  return paths.flatMap((path) => [...object.trace(path).inputs]);
}
