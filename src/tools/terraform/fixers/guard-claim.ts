import type { Fixer } from "../../../model/fixer.ts";
import { guardsOf } from "../editing/claims.ts";

/** A claim that an edit or a later event would replace ignores the change. New ones still get it. */
export const guardClaim: Fixer = ({ change, plan, paths = [] }) => {
  if (!change?.before || !change.after || paths.length === 0) return [];
  if (!change.destroysData && change.blocked !== "prevent-destroy") return [];
  // A size that users may change is meant to reach the claim.
  if (plan.scenario.kind === "event" && paths.some((path) => path.includes("resources"))) return [];
  return guardsOf(plan, change.before, change.after, paths);
};
