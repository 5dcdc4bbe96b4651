import type { Observation, Rule } from "../model/finding.ts";
import { named, subjectOf } from "../model/naming.ts";
import type { Change } from "../model/plan.ts";

export const rolloutHazard: Rule = {
  id: "rollout-hazard",
  severity: "error",
  description:
    "The apply or the rollout can never finish. A warning if it may stall, drop capacity or leave pods running.",
  remedy: "Undo the edit.",
  check: (plan) => plan.changes.flatMap(neverStops),
};

function neverStops(change: Change): Observation[] {
  if (!change.neverStops) return [];
  return [
    {
      headline: `${named(change.after ?? subjectOf(change))} keeps running when its workspace stops.`,
      detail: "Neither its `count` nor its `replicas` follows `start_count` any more.",
      remedy: "Give it `count = data.coder_workspace.me.start_count`.",
      severity: "warning",
      subjects: ["stop"],
      range: change.after?.location,
      change,
    },
  ];
}
