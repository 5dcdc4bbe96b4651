import { pathsWith, selectorEdits } from "../model/change-queries.ts";
import type { Observation, Rule } from "../model/finding.ts";
import { named, subjectOf, unlessStopped, when } from "../model/naming.ts";
import type { Change, Plan } from "../model/plan.ts";

export const nameCollision: Rule = {
  id: "name-collision",
  severity: "error",
  description:
    "The apply fails on a name that is taken: by another workspace, by the object's own predecessor, or by another object. Also two different definitions of one object. A warning if it depends on timing, or if the two may be alternatives.",
  remedy: "Give the object a name of its own.",
  check: (plan) => (plan.scenario.kind === "event" ? [] : plan.changes.flatMap((change) => observe(plan, change))),
};

function observe(plan: Plan, change: Change): Observation[] {
  // `selector-immutable` says why this one is replaced, which is the thing to undo.
  if (!change.collision || selectorEdits(change).length > 0) return [];
  const { headline, isUncertain, isRace, ...explanation } = change.collision;
  const replacing = pathsWith(change, "replace");
  return [
    {
      headline: headline ?? `${named(subjectOf(change))} cannot be created${when(plan)}, because it already exists.`,
      ...explanation,
      // A stop deletes the predecessor before the next start creates anything.
      ...(isRace && { detail: explanation.detail + unlessStopped(change) }),
      ...(isUncertain && { severity: "warning" }),
      change,
      paths: replacing.length > 0 ? replacing : [["metadata", "name"]],
    },
  ];
}
