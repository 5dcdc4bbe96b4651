/** Coder stores a parameter's value under its `name`, and forgets it once no parameter has that name. */
import type { Path } from "../../core/json.ts";
import type { SourceRange } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import { fieldList } from "../../model/naming.ts";
import type { Operation } from "../../model/plan.ts";
import type { Build } from "../../tools/terraform/build.ts";
import { argumentOf, modulesIn, repetitionOf } from "../../tools/terraform/config.ts";
import { isTerraform } from "../../tools/terraform/editing/site.ts";
import type { Evaluation } from "../../tools/terraform/evaluation.ts";
import { parameterInput, parametersOf } from "../../tools/terraform/providers/coder/parameter.ts";
import type { ResourceInstance } from "../../tools/terraform/resource-instance.ts";
import { destroysData } from "../terraform/dropped-resource.ts";
import { formOf } from "./parameter-form.ts";

/** Says so if the operation loses data because the workspace's value of a parameter no longer reaches the object. */
export function withDroppedValue(operation: Operation, prior: Build, next: Build): Operation {
  if (!destroysData(operation) || operation.cause || operation.trigger || operation.successor) return operation;
  const paths = operation.fields
    .filter(({ effect, certain }) => effect === "replace" && certain)
    .map(({ path }) => path);
  const [old, now] = [inputsAt(operation.before, paths), inputsAt(operation.after, paths)];
  const effect = effectOn(operation, paths);
  for (const [name, earlier] of parametersOf(prior.evaluation)) {
    if (!old.has(parameterInput(name))) continue;
    const lost = (what: string): string => `${what} discards the value that each workspace has stored, so ${effect}.`;
    const form = formOf(next, name);
    if (form?.isEphemeral) {
      const range = argumentOf(form.instance.declaration, "ephemeral")?.range;
      const remedy = "Do not make it `ephemeral`.";
      return { ...operation, cause: { detail: lost(`Making ${code(name)} ephemeral`), remedy, range } };
    }
    const hiding = form ? undefined : hidingOf(earlier, next);
    const heir = form || hiding ? undefined : heirOf(name, prior.evaluation, next.evaluation, now);
    if (heir) {
      const range = argumentOf(heir.declaration, "name")?.range;
      const remedy = "Keep the parameter's `name`, and put the new wording in `display_name`.";
      return { ...operation, cause: { detail: lost(`Renaming the parameter ${code(name)}`), remedy, range } };
    }
    if (hiding) {
      const remedy = "Keep the parameter for every workspace that has it: leave out its `count`.";
      return { ...operation, cause: { detail: lost(`Hiding the parameter ${code(name)}`), remedy, range: hiding } };
    }
    if (form && (!operation.after || now.has(parameterInput(name)))) continue;
    const detail = form
      ? `The parameter ${code(name)} no longer sets it, so ${effect}.`
      : lost(`Removing the parameter ${code(name)}`);
    const remedy = `Keep using the parameter${operation.after ? ", or list the field under `ignore_changes`, so that only new claims get the edit" : ""}.`;
    return { ...operation, cause: { detail, remedy, paths } };
  }
  return operation;
}

/** The parameter of head that is meant as the same: the one in its block, or else a new one among these inputs. */
export function heirOf(
  name: string,
  prior: Evaluation,
  next: Evaluation,
  inputs: ReadonlySet<string>,
): ResourceInstance | undefined {
  const earlier = parametersOf(prior);
  const added = [...parametersOf(next)].filter(([other]) => !earlier.has(other));
  const inPlace = added.find(([, instance]) => instance.name === earlier.get(name)?.name);
  return (inPlace ?? added.find(([other]) => inputs.has(parameterInput(other))))?.[1];
}

/** The `count` by which head still declares the parameter, and gives this workspace none. */
function hidingOf({ declaration }: ResourceInstance, { evaluation }: Build): SourceRange | undefined {
  if ([...parametersOf(evaluation).values()].some((each) => each.declaration.name === declaration.name))
    return undefined;
  const same = modulesIn(evaluation.template.root).flatMap(({ resources }) => resources.get(declaration.name) ?? []);
  return same.map((each) => repetitionOf(each)?.range).find(Boolean);
}

/** Without fields, those of its `count` or `for_each`. */
function inputsAt(object: Operation["before"], paths: readonly Path[]): Set<string> {
  if (!isTerraform(object)) return new Set();
  const marks = paths.length > 0 ? paths.map(object.trace) : object.instance.expansions.map((each) => each.marks);
  return new Set(marks.flatMap(({ inputs }) => [...inputs]));
}

function effectOn({ after }: Operation, paths: readonly Path[]): string {
  if (!after) return "this instance goes";
  return paths.every((path) => path.at(-1) === "storage")
    ? "the claim gets smaller, and it cannot shrink in place"
    : `its ${fieldList(paths)} changes, which cannot be done in place`;
}
