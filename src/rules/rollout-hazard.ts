import type { Path } from "../core/json.ts";
import { code } from "../core/wording.ts";
import { isUpdate } from "../model/change-queries.ts";
import type { Hazard } from "../model/effects.ts";
import type { Observation, Rule } from "../model/finding.ts";
import { named, shownPath, shownValue, subjectOf, unlessStopped, when } from "../model/naming.ts";
import type { Change, Plan } from "../model/plan.ts";

const REPLICAS: Path = ["spec", "replicas"];
const CLASS: Path = ["spec", "storageClassName"];

export const rolloutHazard: Rule = {
  id: "rollout-hazard",
  severity: "error",
  description:
    "The apply or the rollout can never finish: Terraform waits for a claim that binds only for a pod, or two pods need a `ReadWriteOncePod` claim. A warning if it may stall on a `ReadWriteOnce` claim, drops capacity, leaves pods running, or changes a stored password at every upgrade.",
  remedy: "Undo the edit.",
  check: (plan) =>
    plan.changes.flatMap((change) => [
      ...neverStops(change),
      ...(isUpdate(plan) ? dropsCapacity(plan, change) : []),
      ...(change.hazards ?? []).flatMap((hazard) =>
        hazard.type === "lower-ceiling" ? [] : { ...describe(plan, change, hazard), change },
      ),
    ]),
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

/** Asking for fewer pods is ordinary. Asking for none, or losing them to a default, is worth a second look. */
function dropsCapacity(plan: Plan, change: Change): Observation[] {
  const { scaleDown } = change;
  if (!scaleDown || !(scaleDown.to === 0 || scaleDown.isUnset)) return [];
  const { from, to, isUnset } = scaleDown;
  const workload = named(subjectOf(change));
  const common = { severity: "warning", subjects: ["capacity"], paths: [REPLICAS], change } as const;
  if (!isUnset) {
    const headline = `${workload} is scaled to zero${when(plan)}, so ${from === 1 ? "its pod stops" : `all ${from} pods stop`}.`;
    return [{ ...common, headline, remedy: "Nothing, if it is meant to stop. Otherwise keep its `replicas`." }];
  }
  return [
    {
      ...common,
      headline: `${workload} drops from ${from} pods to ${to}${when(plan)}.`,
      detail: "Removing `replicas` resets it to the default. An autoscaler adds pods back only afterwards.",
      remedy:
        "First add an autoscaler and let it take the field over; with client-side apply, also drop `replicas` with `kubectl apply edit-last-applied`. Remove it here after that.",
    },
  ];
}

function describe(plan: Plan, change: Change, hazard: Exclude<Hazard, { type: "lower-ceiling" }>): Observation {
  const object = change.after ?? subjectOf(change);
  switch (hazard.type) {
    case "surge":
    case "replicas":
      return sharedClaim(change, hazard, when(plan));
    case "second-user":
      return {
        headline: `The pods of ${named(object)} never start${when(plan)}.`,
        detail: `${named(hazard.claim)} is \`ReadWriteOncePod\`, and ${named(hazard.holder)} uses it.`,
        remedy: "Give it a claim of its own, or run it as a container of that pod.",
        subjects: ["second user"],
      };
    case "fights-autoscaler":
      return {
        headline: `${named(object)} is reset to a fixed number of pods${when(plan)}.`,
        detail: `It gains \`replicas\`, while ${named(hazard.autoscaler)} sizes it. Pods above that number are deleted.`,
        remedy: "Leave `replicas` out, and set the autoscaler's minimum.",
        severity: "warning",
        subjects: ["autoscaler"],
        paths: [REPLICAS],
      };
    case "waits-for-pod":
      return {
        headline: `The apply ${hazard.isKnown ? "times" : "may time"} out waiting for ${named(object)}${when(plan)}.`,
        detail: `Its StorageClass ${shownValue(object, CLASS)} ${hazard.isKnown ? "" : "usually "}binds a volume only once a pod uses the claim, and Terraform makes no such pod until the claim is bound.`,
        remedy: "Set `wait_until_bound = false` on the claim.",
        severity: hazard.isKnown ? undefined : "warning",
        subjects: ["binding"],
        paths: [CLASS],
      };
    case "random-secret":
      return {
        headline: `${named(object)} gets a new random value at every upgrade${when(plan)}.`,
        detail: `${named(hazard.workload)} reads its ${code(shownPath(hazard.path))}, and the data on its claims may still expect the first value.`,
        remedy: "Take the value from outside, or keep it: in a chart, by reading it back with `lookup`.",
        severity: "warning",
        subjects: ["random"],
        paths: [hazard.path],
      };
  }
}

function sharedClaim(
  change: Change,
  { type, claim, isForOnePod }: Extract<Hazard, { isForOnePod: boolean }>,
  scenario: string,
): Observation {
  const workload = named(change.after ?? subjectOf(change));
  const limit = isForOnePod
    ? `${named(claim)} is \`ReadWriteOncePod\`, so no second pod can start.`
    : `${named(claim)} is \`ReadWriteOnce\`, so a pod on another node cannot start.`;
  const common = { severity: isForOnePod ? undefined : "warning", subjects: [`${type} ${isForOnePod}`] } as const;
  if (type === "surge") {
    return {
      ...common,
      headline: `A rolling update of ${workload} ${isForOnePod ? "never finishes" : "may stall"}${scenario}.`,
      detail: `The old pod stays until the new one is ready, and ${limit}${unlessStopped(change)}`,
      remedy: "Set its strategy to `Recreate`.",
      paths: [["spec", "strategy", "type"]],
    };
  }
  return {
    ...common,
    headline: `Some pods of ${workload} ${isForOnePod ? "never start" : "may never start"}${scenario}.`,
    detail: `Its replicas share one claim, and ${limit}`,
    remedy: "Keep one replica, or give each its own claim with a StatefulSet's `volumeClaimTemplates`.",
    paths: [REPLICAS],
  };
}
