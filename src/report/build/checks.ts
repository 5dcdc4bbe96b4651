/** The rows of the comment's table. A row is left out when the template has nothing that it could be about. */

import { valueAt } from "../../core/json.ts";
import { count, listOf } from "../../core/wording.ts";
import { podLabels } from "../../kube/selecting/pods.ts";
import { isOpen } from "../../kube/values.ts";
import { isWorkload, SELECTOR, selectorEdits } from "../../model/change-queries.ts";
import { labelOf, namerAmong, shownKind, subjectOf } from "../../model/naming.ts";
import type { Change, Plan, PlannedDeployment } from "../../model/plan.ts";
import { AGENT_PARTS, inputsReachingPods, partsIn } from "../../rules/agent-wiring.ts";
import { labelsMissingFrom } from "../../rules/required-labels.ts";
import type { ChangeReport, LabelChange, TemplateReport } from "../report.ts";
import { imageRow } from "./image-row.ts";
import { isClaim, isLeftToController, podRow, volumeRow } from "./running-rows.ts";

export function checksOf(
  { update: plan, others }: PlannedDeployment,
  changes: readonly ChangeReport[],
  labelChanges: readonly LabelChange[],
  required: readonly string[],
): TemplateReport["checks"] {
  const workloads = plan.changes.filter(isWorkload);
  const isStuck = plan.changes.some(({ failsPlan }) => failsPlan);
  const rows = {
    Images: imageRow(changes),
    Selector: selectorRow(workloads, labelChanges),
    "Pod labels": labelRow(workloads, labelChanges, required),
    "Running pods": isStuck ? "untouched, because the plan fails" : podRow(plan, others),
    Volumes: isStuck ? undefined : volumeRow(plan, others),
    "Other objects": isStuck ? undefined : otherRow(plan.changes),
    Agent: agentRow(plan),
  };
  return Object.entries(rows).flatMap(([name, result]) => (result ? { name, result } : []));
}

function selectorRow(workloads: readonly Change[], labelChanges: readonly LabelChange[]): string | undefined {
  const kept = workloads.filter(
    ({ before, after }) => before && after && valueAt(before.manifest, SELECTOR) !== undefined,
  );
  const changed = kept.filter((change) => selectorEdits(change).length > 0 || isLeftToController(change, SELECTOR));
  if (changed.length > 0)
    return `changed on ${listOf(changed.map((change) => namerAmong(workloads)(subjectOf(change))))}`;
  if (kept.length === 0) return undefined;
  if (
    labelChanges.some(
      ({ place, object }) => place === "selector" && kept.some(({ after }) => after && labelOf(after) === object),
    )
  ) {
    return "written differently; see the diff";
  }
  const kinds = [...new Set(kept.map((change) => shownKind(subjectOf(change))))];
  const isQuiet = kept.every(({ action }) => action === "none" || action === "update");
  return isQuiet ? `unchanged, so no ${kinds.length === 1 ? kinds[0] : "workload"} is replaced` : "unchanged";
}

function labelRow(
  workloads: readonly Change[],
  labelChanges: readonly LabelChange[],
  required: readonly string[],
): string | undefined {
  const pods = workloads.flatMap(({ after, podTemplate }) => (after ? [{ after, podTemplate }] : []));
  if (pods.length === 0) return undefined;
  const edits = labelChanges.filter(({ place }) => place === "pod labels");
  const verbOf = ({ before, after }: LabelChange): string =>
    before === undefined ? "added" : after === undefined ? "removed" : "changed";
  const tallies = ["added", "changed", "removed"].flatMap((verb) => {
    const keys = new Set(edits.filter((edit) => verbOf(edit) === verb).map(({ key }) => key));
    return keys.size > 0 ? `${keys.size} ${verb}` : [];
  });
  const edited = tallies.join(", ") || (workloads.some(({ before, after }) => before && after) ? "unchanged" : "new");
  if (required.length === 0) return edited;
  const missing = new Set(
    pods.flatMap(({ after, podTemplate }) => labelsMissingFrom(after, podTemplate, required) ?? []),
  );
  if (missing.size === 0)
    return `${edited}; ${required.length === 1 ? "the required label is" : `all ${required.length} required labels`} present`;
  const state = pods.some(({ after, podTemplate }) => isOpen(podLabels(after.manifest, podTemplate)))
    ? "not seen in the repository"
    : "missing";
  return `${edited}; ${missing.size} of ${count(required.length, "required label")} ${state}`;
}

function otherRow(changes: readonly Change[]): string {
  const others = changes.filter((change) => !isClaim(change) && !(isWorkload(change) && change.before));
  const verbs = {
    rejected: "refused",
    delete: "deleted",
    replace: "replaced",
    unknown: "in doubt",
    update: "updated",
    create: "created",
  };
  const tallies = Object.entries(verbs).flatMap(([action, verb]) => {
    const found = others.filter((change) => change.action === action);
    return found.length === 0
      ? []
      : `${found.length > 2 ? found.length : listOf(found.map((change) => namerAmong(changes)(subjectOf(change))))} ${verb}`;
  });
  return tallies.join("; ");
}

function agentRow(plan: Plan): string | undefined {
  if (!plan.agents) return undefined;
  const [old, next] = [inputsReachingPods(plan, "before"), inputsReachingPods(plan, "after")];
  const reached = new Set(plan.agents.before.flatMap((agent) => partsIn(old, agent)));
  const reaching = new Set(plan.agents.after.flatMap((agent) => partsIn(next, agent)));
  const lost = [...reached].filter((part) => !reaching.has(part));
  const parts = (lost.length > 0 ? lost : [...reaching]).map((part) => AGENT_PARTS[part]);
  if (parts.length === 0) return undefined;
  const adverb = lost.length > 0 ? "no longer " : reached.size > 0 ? "still " : "";
  return `${listOf(parts)} ${adverb}${parts.length === 1 ? "reaches" : "reach"} the pod`;
}
