/** Which plans, changes and violations a rule looks at. */
import { type Path, startsWith } from "../core/json.ts";
import type { Violation } from "../kube/violation.ts";
import type { Change, FieldChange, Plan } from "./plan.ts";

export const SELECTOR: Path = ["spec", "selector"];

/** Whether the plan applies head to what base made. */
export function isUpdate({ scenario }: Pick<Plan, "scenario">): boolean {
  return scenario.kind === "update" || scenario.kind === "variant";
}

export function isWorkload(change: Change): boolean {
  return change.podTemplate !== undefined;
}

export function pathsWith({ fields }: Change, effect: FieldChange["effect"]): Path[] {
  return fields.filter((field) => field.certain && field.effect === effect).map(({ path }) => path);
}

export function refusalsOf({ refusals }: Change, type: Violation["type"]): Violation[] {
  return refusals.filter((violation) => violation.type === type && !violation.uncertain);
}

/** The parts of a workload's selector whose change replaces it or is refused. */
export function selectorEdits(change: Change): Path[] {
  if (!change.before || !isWorkload(change)) return [];
  const replacing = pathsWith(change, "replace").filter((path) => startsWith(path, SELECTOR));
  return replacing.length > 0 ? replacing : refusalsOf(change, "selector-immutable").map(({ path }) => path);
}
