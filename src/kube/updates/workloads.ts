import { type Path, valueAt } from "../../core/json.ts";
import { isSymbolic } from "../../core/symbolic.ts";
import { isSame } from "../compare.ts";
import { kindOf } from "../manifest.ts";
import type { Violation } from "../violation.ts";
import {
  bothAt,
  changesAt,
  clearest,
  frozen,
  outside,
  refuseChanges,
  specFieldsExcept,
  type Update,
} from "./update.ts";

const STATEFUL_SET_MUTABLE = [
  "replicas",
  "ordinals",
  "template",
  "updateStrategy",
  "revisionHistoryLimit",
  "persistentVolumeClaimRetentionPolicy",
  "minReadySeconds",
];
const JOB_FROZEN = ["completionMode", "podFailurePolicy", "backoffLimitPerIndex", "managedBy", "successPolicy"];
const TEMPLATE = ["spec", "template"];
const MUTABLE_WHILE_SUSPENDED: Path[] = [
  ["metadata", "labels"],
  ["metadata", "annotations"],
  ["spec", "nodeSelector"],
  ["spec", "tolerations"],
  ["spec", "schedulingGates"],
  ["spec", "affinity", "nodeAffinity"],
].map((path) => [...TEMPLATE, ...path]);

export function updateSelector(update: Update): Violation[] {
  const detail = `The selector of an existing ${kindOf(update.next)} cannot be changed.`;
  return refuseChanges(changesAt(update, ["spec", "selector"]), detail, "selector-immutable");
}

export function updateStatefulSet(update: Update): Violation[] {
  const fields = specFieldsExcept(update, [...STATEFUL_SET_MUTABLE, "selector"]);
  return [...updateSelector(update), ...frozen(update, ["spec"], fields)];
}

export function updateJob(update: Update): Violation[] {
  return [
    ...updateSelector(update),
    ...frozen(update, ["spec"], JOB_FROZEN),
    ...updateJobTemplate(update),
    ...updateCompletions(update),
  ];
}

/** A Job that was created suspended has never started, so it can still be told where to run. */
function updateJobTemplate(update: Update): Violation[] {
  const suspend = valueAt(update.live, ["spec", "suspend"]);
  const changes = changesAt(update, TEMPLATE);
  // An empty `affinity` comes and goes with the node affinity in it.
  const always = outside(changes, MUTABLE_WHILE_SUSPENDED).filter(
    ({ path, certain }) => !certain || path.at(-1) !== "affinity",
  );
  const unlessSuspended = changes.map(({ path, certain }) => ({ path, certain: certain && !isSymbolic(suspend) }));
  return refuseChanges(
    clearest(suspend === true ? always : [...always, ...unlessSuspended]),
    "The pod template of an existing Job cannot be changed, so the Job must be deleted or given a new name.",
  );
}

function updateCompletions(update: Update): Violation[] {
  if (valueAt(update.next, ["spec", "completionMode"]) !== "Indexed") return frozen(update, ["spec"], ["completions"]);
  const [, completions] = bothAt(update, ["spec", "completions"]);
  const [, parallelism] = bothAt(update, ["spec", "parallelism"]);
  if (isSame(completions, parallelism)) return [];
  const isVisible = !isSymbolic(completions) && !isSymbolic(parallelism);
  return refuseChanges(
    changesAt(update, ["spec", "completions"]).map(({ path, certain }) => ({ path, certain: certain && isVisible })),
    "The `completions` of an Indexed Job can change only together with `parallelism`, to the same number.",
  );
}
