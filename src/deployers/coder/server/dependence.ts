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

/** These change in place, and are where workspaces differ most. Directly under `spec`, as a claim's `resources` are, they count. */
const HARMLESS = new Set(["annotations", "args", "command", "data", "env", "image", "resources", "stringData"]);

export function dependenceOf(prior: Build, next: Build): Dependence {
  const forms = [...parametersOf(next.evaluation).keys()].flatMap((name) => {
    const form = formOf(next, name);
    return form && !form.isEphemeral ? { name, form, refusals: new Map<string, string>() } : [];
  });
  const sides = [prior, next];
  const [fields, shaping] = [sides.flatMap(inputsByField), sides.flatMap(shapingInputsOf)];
  const named = fields.filter((inputs) => inputs.includes("workspace.name") || inputs.includes("owner.name"));
  return {
    inputs: new Set([...shaping, ...fields.flat(), ...sides.flatMap((side) => [...guardedInputs(side)])]),
    besideNames: new Set([...shaping, ...named.flat()]),
    refusalsOf: (parameters) =>
      forms.map(({ name, form, refusals }) => {
        const value = parameters.get(name);
        return value === undefined ? "unset" : remembered(refusals, value, () => refusalOf(form, value) ?? "");
      }),
  };
}

function shapingInputsOf(build: Build): string[] {
  // No field shows what an error or a trigger depends on.
  const open = failsPlan(build) || hasTriggers(build) ? [...parametersOf(build.evaluation).keys()] : [];
  return [...build.evaluation.shapingInputs, ...open.map(parameterInput)];
}

/** A disk and a parameter each count as one field. */
function inputsByField({ objects, disks, evaluation }: Build): string[][] {
  return [
    ...objects.flatMap((object) => inputsBelow(object, [], object.manifest)),
    ...[...disks, ...parametersOf(evaluation).values()].map(inputsOfBlock),
  ];
}

function inputsBelow(object: TerraformObject, path: Path, value: Json): string[][] {
  if (!isObject(value) && !Array.isArray(value)) return [[...object.trace(path).inputs]];
  const isHarmless = (key: string): boolean => HARMLESS.has(key) && path.at(-1) !== "spec";
  return Object.entries(value).flatMap(([key, item]) =>
    isHarmless(key) || item === undefined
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
