import type { Fixer } from "../../../model/fixer.ts";
import { childIn, entryIn } from "../../../tools/terraform/editing/containers.ts";
import { append, literalOf } from "../../../tools/terraform/editing/edit.ts";
import { isTerraform } from "../../../tools/terraform/editing/site.ts";
import { parameterInput, parametersOf } from "../../../tools/terraform/providers/coder/parameter.ts";
import { formOf } from "../parameter-form.ts";

const INCREASING = 'monotonic = "increasing"';

/** The parameter that sets a claim's size may only go up. Unlike `ignore_changes`, this lets the claim still grow. */
export const onlyGrow: Fixer = ({ change, plan, paths = [] }) => {
  const claim = change?.after;
  const [size, ...others] = paths;
  if (plan.scenario.kind !== "event" || !isTerraform(claim) || size?.at(-1) !== "storage" || others.length > 0)
    return [];
  const { inputs } = claim.trace(size);
  const names = [...parametersOf(claim.instance.evaluation).keys()].filter((name) => inputs.has(parameterInput(name)));
  return names.flatMap((name) => {
    const form = formOf(claim.instance, name);
    const [body, ...overrides] = form?.instance.declaration.bodies ?? [];
    if (!form?.isMutable || form.monotonic || !body || body.json || overrides.length > 0) return [];
    const validation = childIn(body, "validation");
    const block = ["", `validation ${literalOf([INCREASING])}`];
    if (form.type === "number") return [[validation ? append(validation, [INCREASING]) : append(body, block)]];
    // The provider allows it only on a number.
    const isUntypedNumber =
      !entryIn(body, "type") && form.hasOptions && form.options.every((each) => /^\d+$/.test(each));
    return isUntypedNumber && !validation ? [[append(body, ["", 'type = "number"', ...block])]] : [];
  });
};
