/** The rows of the comment's table. A row is left out when the template has nothing that it could be about. */
import { type Path, startsWith, stringAt, valueAt } from "../../core/json.ts";
import { code, count, listOf } from "../../core/wording.ts";
import { builtInKindOf } from "../../kube/manifest.ts";
import { podLabels } from "../../kube/selecting/pods.ts";
import { isOpen } from "../../kube/values.ts";
import { isWorkload, SELECTOR, selectorEdits } from "../../model/change-queries.ts";
import { labelOf, named, shownKind, subjectOf } from "../../model/naming.ts";
import type { Change, Plan } from "../../model/plan.ts";
import { AGENT_PARTS, inputsReachingPods, partsIn } from "../../rules/agent-wiring.ts";
import { labelsMissingFrom } from "../../rules/required-labels.ts";
import type { LabelChange, TemplateReport } from "../report.ts";

export function checksOf(
  plan: Plan,
  labelChanges: readonly LabelChange[],
  required: readonly string[],
): TemplateReport["checks"] {
  const workloads = plan.changes.filter(isWorkload);
  const isStuck = plan.changes.some(({ failsPlan }) => failsPlan);
  const rows = {
    Selector: selectorRow(workloads, labelChanges),
    "Pod labels": labelRow(workloads, labelChanges, required),
    "Running pods": isStuck ? "untouched, because the plan fails" : podRow(workloads),
    Volumes: isStuck ? undefined : volumeRow(plan.changes),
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
  if (changed.length > 0) return `changed on ${listOf(changed.map((change) => named(subjectOf(change))))}`;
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

/** What an edit here does to a custom resource's pods is not the API server's to say. */
function isLeftToController(change: Change, part: Path): boolean {
  return builtInKindOf(subjectOf(change).manifest) === "" && change.fields.some(({ path }) => startsWith(path, part));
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

function podRow(workloads: readonly Change[]): string | undefined {
  const running = workloads.filter(({ before }) => before);
  if (running.length === 0) return undefined;
  const fates = running.map((change) => [change, fateOfPods(change)] as const).filter(([, fate]) => fate !== undefined);
  if (fates.length === 0) return "keep running";
  if (running.length === 1) return fates[0]?.[1];
  const groups = [...new Set(fates.map(([, fate]) => fate))];
  return groups
    .map(
      (fate) =>
        `${listOf(
          fates.filter(([, each]) => each === fate).map(([change]) => named(subjectOf(change))),
          3,
        )}: ${fate}`,
    )
    .join("; ");
}

function fateOfPods(change: Change): string | undefined {
  const { action, after, restartsPods, destroys, successor } = change;
  if (action === "unknown") return "in doubt";
  if (action === "rejected") return destroys ? "stop, and do not come back" : "keep running, without the change";
  if (!restartsPods) return isLeftToController(change, ["spec"]) ? "up to its controller" : undefined;
  if (action === "delete" && !successor) return "stop";
  if (destroys) return `stop, and start again under a new ${shownKind(subjectOf(change))}`;
  const strategy = stringAt(after?.manifest, ["spec", "strategy", "type"]) ?? "RollingUpdate";
  return after && builtInKindOf(after.manifest) === "Pod"
    ? "restart once"
    : `restart once (strategy ${code(strategy)})`;
}

function isClaim(change: Change): boolean {
  return builtInKindOf(subjectOf(change).manifest) === "PersistentVolumeClaim";
}

function volumeRow(changes: readonly Change[]): string | undefined {
  const claims = changes.filter((change) => isClaim(change) || change.destroysData);
  const fateOf = ({ before, action, destroysData }: Change): string =>
    destroysData
      ? "lost"
      : action === "unknown"
        ? "in doubt"
        : before
          ? "kept"
          : action === "rejected"
            ? "refused"
            : "new";
  const tallies = ["lost", "in doubt", "kept", "new", "refused"].flatMap((fate) => {
    const amount = claims.filter((claim) => fateOf(claim) === fate).length;
    return amount > 0 ? `${count(amount, "claim")} ${fate}` : [];
  });
  return tallies.join(", ");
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
      : `${found.length > 2 ? found.length : listOf(found.map((change) => named(subjectOf(change))))} ${verb}`;
  });
  return tallies.join("; ");
}

function agentRow(plan: Plan): string | undefined {
  if (!plan.coder) return undefined;
  const [old, next] = [inputsReachingPods(plan, "before"), inputsReachingPods(plan, "after")];
  const reached = new Set(plan.coder.before.flatMap((agent) => partsIn(old, agent)));
  const reaching = new Set(plan.coder.after.flatMap((agent) => partsIn(next, agent)));
  const lost = [...reached].filter((part) => !reaching.has(part));
  const parts = (lost.length > 0 ? lost : [...reaching]).map((part) => AGENT_PARTS[part]);
  if (parts.length === 0) return undefined;
  const adverb = lost.length > 0 ? "no longer " : reached.size > 0 ? "still " : "";
  return `${listOf(parts)} ${adverb}${parts.length === 1 ? "reaches" : "reach"} the pod`;
}
