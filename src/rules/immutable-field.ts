import { type Path, showPath, startsWith, valueAt } from "../core/json.ts";
import { code } from "../core/wording.ts";
import { builtInKindOf } from "../kube/manifest.ts";
import type { Violation } from "../kube/violation.ts";
import { hasClaims } from "../kube/workloads.ts";
import { isUpdate, pathsWith, refusalsOf } from "../model/change-queries.ts";
import type { Observation, Rule } from "../model/finding.ts";
import { editsTo, fieldKey, named, subjectOf, unlessStopped, when } from "../model/naming.ts";
import type { Change, Plan } from "../model/plan.ts";

const SIZE: Path = ["spec", "resources", "requests", "storage"];

export const immutableField: Rule = {
  id: "immutable-field",
  severity: "error",
  description:
    "The update is refused, by the API server or by Terraform. A warning if only server-side apply refuses it or a Job removes itself within an hour, and a notice for a claim that grows, unless its StorageClass is known to allow that.",
  remedy: "Undo the edit, or give the object a new name, so that it is created afresh.",
  check: (plan) =>
    plan.changes.flatMap((change) => [
      ...blocked(plan, change),
      ...(plan.scenario.kind === "stop" ? refused(plan, change) : []),
      ...(isUpdate(plan)
        ? [
            ...refused(plan, change),
            ...serverSide(plan, change),
            ...mayBeRefused(plan, change),
            ...growing(plan, change),
          ]
        : []),
    ]),
};

function refused(plan: Plan, change: Change): Observation[] {
  const refusals = refusalsOf(change, "immutable");
  if (refusals.length === 0) return [];
  const object = subjectOf(change);
  const kind = builtInKindOf(object.manifest);
  if (isSoonGone(change)) {
    const headline = `${named(object)} cannot be updated, so the apply is refused until its \`ttlSecondsAfterFinished\` has removed it`;
    const remedy = "Apply once it has gone. If a deployer keeps making it again, give it a new name.";
    return [{ ...about(plan, change, refusals, headline), remedy, severity: "warning" }];
  }
  const remedies: Record<string, string> = {
    Pod: "Delete the Pod and create it again, or give it a new name.",
    PersistentVolumeClaim: "Undo the edit. To change this, create a second claim and copy the data to it.",
    PersistentVolume: "Undo the edit. To change this, create a second volume and a claim for it.",
    CustomResourceDefinition:
      "Undo the edit. Deleting the CRD to create it again would delete every object of its kind.",
    StorageClass: "Undo the edit, or delete the class and create it again. Its volumes are not affected.",
    Service: "Undo the edit, or delete the Service and create it again, which changes its IP address.",
    RoleBinding: "Delete the binding and create it again, or give it a new name.",
    ClusterRoleBinding: "Delete the binding and create it again, or give it a new name.",
    StatefulSet:
      "Undo the edit, or first run `kubectl delete --cascade=orphan` on it, which keeps its pods and claims.",
  };
  const headline = `${named(object)} cannot be updated, so the apply is refused`;
  const usual = hasClaims(object.manifest)
    ? "Undo the edit. Under a new name, it would start on empty claims."
    : kind === ""
      ? "Undo the edit. Its operator may delete what it made for this object if the object is replaced."
      : undefined;
  return [
    { ...about(plan, change, refusals, headline), remedy: Object.hasOwn(remedies, kind) ? remedies[kind] : usual },
  ];
}

/** A Job that removes itself within an hour of finishing has usually gone before the next change. */
function isSoonGone({ before }: Change): boolean {
  const seconds = valueAt(before?.manifest, ["spec", "ttlSecondsAfterFinished"]);
  return builtInKindOf(before?.manifest ?? {}) === "Job" && typeof seconds === "number" && seconds <= 3600;
}

function serverSide(plan: Plan, change: Change): Observation[] {
  const refusals = (change.serverSideRefusals ?? []).filter(({ uncertain }) => !uncertain);
  if (refusals.length === 0) return [];
  const headline = `${named(subjectOf(change))} is refused by server-side apply, which Flux and Helm 4 use`;
  const remedy =
    "Apply this change once with client-side `kubectl apply`, or remove the field from the live object first.";
  return [{ ...about(plan, change, refusals, headline), remedy, severity: "warning" }];
}

function mayBeRefused(plan: Plan, change: Change): Observation[] {
  if (!change.mayBeRefused) return [];
  const headline = `${named(subjectOf(change))} may be refused${when(plan)}.`;
  return [{ ...change.mayBeRefused, headline, change, severity: "warning" }];
}

function about(plan: Plan, change: Change, refusals: readonly Violation[], headline: string): Observation {
  const paths = refusals.map(({ path }) => path);
  const sentences = refusals.flatMap(({ detail }) => detail.split(/(?<=\.) (?=[A-Z])/));
  // Shared advice is said once, after the last field that it is about.
  const details = sentences.filter((sentence, index) => sentences.lastIndexOf(sentence) === index);
  return {
    headline: `${headline}${when(plan, change, paths)}.`,
    detail: details.slice(-6).join(" ") + unlessStopped(change),
    subjects: paths.map(fieldKey),
    change,
    paths,
  };
}

function blocked(plan: Plan, change: Change): Observation[] {
  const { blocked: why, before, after, condition } = change;
  if (!why || plan.scenario.kind === "event") return [];
  const paths = pathsWith(change, "replace");
  const common = { change, paths, subjects: [why] };
  const object = named(subjectOf(change));
  const fails = `Terraform's plan fails${when(plan, change, paths)}`;
  switch (why) {
    case "prevent-destroy": {
      const cause = paths.length > 0 ? `Its ${editsTo(change, paths)}, which replaces it` : "It would be destroyed";
      const range = after ? change.trigger : condition;
      const remedy = "Undo the edit, or add the field to `ignore_changes`, so that only new ones get it.";
      return [
        {
          ...common,
          headline: `${fails} on ${object}.`,
          detail: `${cause}, and \`prevent_destroy\` forbids that.`,
          range,
          remedy,
        },
      ];
    }
    case "provider-removed": {
      const detail = "Terraform needs its `provider` block to delete it, and that block is removed too.";
      const remedy = "Keep the block until a first change has deleted the resources that use it.";
      return [{ ...common, headline: `${fails} on ${object}.`, detail, remedy }];
    }
    case "move-across-types": {
      const detail = `The provider cannot move ${code(before?.address ?? "")} to another resource type.`;
      const remedy = "Remove the `moved` block and keep the old resource type.";
      return [{ ...common, headline: `${fails} on ${object}.`, detail, remedy }];
    }
  }
}

function growing(plan: Plan, change: Change): Observation[] {
  const { before, after, action } = change;
  if (action !== "update" || !before || builtInKindOf(before.manifest) !== "PersistentVolumeClaim") return [];
  const grows = pathsWith(change, "update").some((path) => startsWith(path, SIZE) && valueAt(after?.manifest, SIZE));
  if (!grows || change.canGrow) return [];
  return [
    {
      headline: `${named(before)} grows in place${when(plan)}.`,
      detail: `Its ${editsTo(change, [SIZE])}. That is refused unless its StorageClass allows expansion.`,
      remedy: "Make sure that the StorageClass sets `allowVolumeExpansion: true`.",
      severity: "notice",
      subjects: [showPath(SIZE)],
      change,
      paths: [SIZE],
    },
  ];
}
