import type { Path } from "../../../core/json.ts";
import type { Fixer } from "../../../model/fixer.ts";
import type { RenderedObject } from "../../../model/resource.ts";
import { flagOf } from "../config.ts";
import { guardsOf } from "../editing/claims.ts";
import { isTerraform } from "../editing/site.ts";
import { parameterInput, parametersOf } from "../providers/coder/parameter.ts";

/** A claim that an edit or a later event would replace ignores the change. New ones still get it. */
export const guardClaim: Fixer = ({ change, plan, paths = [] }) => {
  if (!change?.before || !change.after || paths.length === 0) return [];
  if (!change.destroysData && change.blocked !== "prevent-destroy") return [];
  // A size that owners may change is meant to reach the claim, and ignoring it would stop the claim from growing.
  const sizes = paths.filter((path) => path.includes("resources"));
  if (sizes.length > 0 && (plan.scenario.kind === "event" || isOwnersChoice(change.after, sizes))) return [];
  return guardsOf(plan, change.before, change.after, paths);
};

function isOwnersChoice(claim: RenderedObject, paths: readonly Path[]): boolean {
  if (!isTerraform(claim)) return false;
  return [...parametersOf(claim.instance.evaluation)].some(
    ([name, { declaration }]) =>
      flagOf(declaration, "mutable") && paths.some((path) => claim.trace(path).inputs.has(parameterInput(name))),
  );
}
