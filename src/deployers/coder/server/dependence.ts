/** Which of a workspace's values can change the outcome of its update. Workspaces that agree in them share one plan. */
import { isObject, type Json, type Path } from "../../../core/json.ts";
import { remembered } from "../../../core/memo.ts";
import { deepMarks } from "../../../hcl/marks.ts";
import type { Dependence } from "../../../model/baseline.ts";
import type { Build, TerraformObject } from "../../../tools/terraform/build.ts";
import { quietly } from "../../../tools/terraform/faults.ts";
import { parameterInput, parametersOf } from "../../../tools/terraform/providers/coder/parameter.ts";
import type { ResourceInstance } from "../../../tools/terraform/resource-instance.ts";
import { guardedInputs, hasTriggers } from "../../terraform/guarded-inputs.ts";
import { failsPlan } from "../blocked-updates.ts";
import { formOf, refusalOf } from "../parameter-form.ts";

/** These change in place, and are where workspaces differ most. A claim's `resources` are guarded all the same. */
const HARMLESS = new Set(["annotations", "args", "command", "data", "env", "image", "resources", "stringData"]);

export function dependenceOf(prior: Build, next: Build): Dependence {
  const forms = [...parametersOf(next.evaluation).keys()].flatMap((name) => {
    const form = formOf(next, name);
    return form && !form.isEphemeral ? { name, form, refusals: new Map<string, string>() } : [];
  });
  return {
    inputs: new Set([prior, next].flatMap(inputsOf)),
    refusalsOf: (parameters) =>
      forms.map(({ name, form, refusals }) => {
        const value = parameters.get(name);
        return value === undefined ? "unset" : remembered(refusals, value, () => refusalOf(form, value) ?? "");
      }),
  };
}

function inputsOf(build: Build): string[] {
  const parameters = parametersOf(build.evaluation);
  // No field shows what an error or a trigger depends on.
  const isOpen = failsPlan(build) || hasTriggers(build);
  return [
    ...(isOpen ? [...parameters.keys()].map(parameterInput) : []),
    ...guardedInputs(build),
    ...build.objects.flatMap((object) => inputsBelow(object, [], object.manifest)),
    ...[...build.disks, ...parameters.values()].flatMap(inputsOfBlock),
  ];
}

function inputsBelow(object: TerraformObject, path: Path, value: Json): string[] {
  if (!isObject(value) && !Array.isArray(value)) return [...object.trace(path).inputs];
  return Object.entries(value).flatMap(([key, item]) =>
    HARMLESS.has(key) || item === undefined
      ? []
      : inputsBelow(object, [...path, Array.isArray(value) ? Number(key) : key], item),
  );
}

function inputsOfBlock(instance: ResourceInstance): string[] {
  const written = quietly(() => instance.written());
  const blocks = written ? [written, ...[...written.blocks.values()].flat()] : [];
  const values = blocks.flatMap(({ attributes }) => [...attributes].filter(([key]) => key !== "default"));
  const marks = [...instance.expansions.map((each) => each.marks), ...values.map(([, value]) => deepMarks(value))];
  return marks.flatMap(({ inputs }) => [...inputs]);
}
