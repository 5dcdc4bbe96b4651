import { builtInKindOf } from "../kube/manifest.ts";
import { isUpdate, pathsWith } from "../model/change-queries.ts";
import type { Observation, Rule } from "../model/finding.ts";
import { fieldKey, fieldList, named, subjectOf, unlessStopped, when } from "../model/naming.ts";
import type { Change, Plan } from "../model/plan.ts";

const KEEP = "Undo the edit, or make it on the live object. Creating the object again would lose what it holds.";

export const silentNoOp: Rule = {
  id: "silent-no-op",
  severity: "warning",
  description:
    "The apply succeeds and the edit never reaches the object, as with a Coder variable's new default. A notice if the edit is to a setting of the provider's own.",
  remedy: "Have the object created again, for example under a new name, or undo the edit.",
  check: (plan) =>
    isUpdate(plan) ? [...plan.changes.flatMap((change) => observe(plan, change)), ...(plan.unshippedEdits ?? [])] : [],
};

function observe(plan: Plan, change: Change): Observation[] {
  if (change.action !== "update" && change.action !== "none") return [];
  const object = subjectOf(change);
  const paths = pathsWith(change, "ignored");
  if (paths.length > 0) {
    const isPrecious = /^(PersistentVolume(Claim)?|CustomResourceDefinition|Namespace)$/.test(
      builtInKindOf(object.manifest),
    );
    const why =
      plan.applier === "terraform"
        ? "Terraform plans an update, but the provider never sends"
        : "The API server ignores";
    return [
      {
        headline: `The edit never reaches the existing ${named(object)}${when(plan, change, paths)}.`,
        detail: `${why} ${fieldList(paths)}.${unlessStopped(change)}`,
        remedy: isPrecious
          ? KEEP
          : change.goesWithStop
            ? "Tell users to stop and start their workspaces, which creates it again."
            : undefined,
        ...change.cause,
        subjects: paths.map(fieldKey),
        change,
        paths,
      },
    ];
  }
  const local = pathsWith(change, "local");
  if (local.length === 0 || local.length < change.fields.length) return [];
  return [
    {
      headline: `${named(object)} does not change in the cluster${when(plan)}.`,
      detail: `Terraform plans an update, but ${fieldList(local)} only steers the provider.`,
      remedy: "Nothing, unless the edit was meant to change the object.",
      severity: "notice",
      subjects: local.map(fieldKey),
      change,
    },
  ];
}
