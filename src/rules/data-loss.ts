import { type Path, valueAt } from "../core/json.ts";
import { code } from "../core/wording.ts";
import { PENDING } from "../hcl/functions/pending.ts";
import { differencesAt } from "../kube/compare.ts";
import { clusterIdentity } from "../kube/identity.ts";
import { builtInKindOf } from "../kube/manifest.ts";
import { isUpdate, pathsWith } from "../model/change-queries.ts";
import { isDisk, isMachineDisk } from "../model/disk.ts";
import type { Observation, Rule } from "../model/finding.ts";
import { maskedText } from "../model/masking/source.ts";
import { editsTo, fieldList, named, onceItPlans, shownName, subjectOf, when } from "../model/naming.ts";
import type { Change, Plan } from "../model/plan.ts";
import type { RenderedObject } from "../model/resource.ts";
import { cascadesIn } from "./support/cascades.ts";

type Cause = Pick<Observation, "detail" | "remedy" | "paths" | "range">;

const IGNORE_CHANGES =
  "Undo that, or list the field under `ignore_changes` in the resource's `lifecycle`, so that only new claims get the edit. Pods must then take the claim's name from the resource.";

export const dataLoss: Rule = {
  id: "data-loss",
  severity: "error",
  description:
    "A volume claim is deleted or replaced, now or at the next stop, or a CRD or a Namespace that holds something is deleted. A warning for any other Namespace, for an operator's resource that owns data, and for a deletion in `kube-system`.",
  remedy: "Keep the claim as it is. If its data can go, or is backed up, allow this rule for the change.",
  check(plan) {
    if (plan.scenario.kind !== "stop" && !isUpdate(plan)) return [];
    const losses = plan.changes
      .filter(({ destroysData }) => destroysData)
      .map((change) => ({
        headline: `${lossOf(change)}${when(plan, change, pathsWith(change, "replace"))}${onceItPlans(plan)}.`,
        change,
        subjects: [isUpdate(plan) ? "now" : "stop"],
        ...withRecovery(causeOf(plan, change), change),
      }));
    return [...losses, ...cascadesIn(plan)];
  },
};

export function lossOf(change: Change): string {
  const object = subjectOf(change);
  if (!change.destroys) return `${named(object)} deletes the volumes of the pods that it scales away`;
  const isVolume = isDisk(object.manifest) || builtInKindOf(object.manifest).startsWith("PersistentVolume");
  return `${named(object)} is ${change.action === "replace" || (change.failsPlan && change.after) ? "replaced" : "deleted"}, and ${isVolume ? "its data is" : "its volumes are"} lost`;
}

function withRecovery(cause: Cause, { leavesVolume }: Change): Cause {
  const recovery = "The old volume is `Retain`, so its data can be recovered by hand.";
  return leavesVolume ? { ...cause, detail: `${cause.detail ?? ""} ${recovery}`.trim() } : cause;
}

function causeOf(plan: Plan, change: Change): Cause {
  const { after, successor, condition, trigger, destroys } = change;
  if (!destroys) {
    const remedy = "Keep the replicas, or first set `persistentVolumeClaimRetentionPolicy.whenScaled` to `Retain`.";
    return { paths: [["spec", "replicas"]], remedy };
  }
  if (change.cause) return change.cause;
  if (trigger) {
    const remedy = "Remove that entry from `replace_triggered_by`.";
    return { detail: `${code(maskedText(trigger))} in \`replace_triggered_by\` changes.`, remedy, range: trigger };
  }
  if (after) return replacement(change);
  if (successor && isUpdate(plan)) return succession(plan, subjectOf(change), successor);
  if (!condition) return removal(plan);
  return {
    detail: `${code(maskedText(condition))} no longer gives this instance.`,
    range: condition,
    remedy: isUpdate(plan)
      ? "Keep the instance, under its old key or with a `moved` block to its new one."
      : remedyAtStop(subjectOf(change)),
  };
}

function remedyAtStop({ manifest }: RenderedObject): string {
  if (isMachineDisk(manifest))
    return "Stop the machine instead of deleting it, or first move the workspaces' files to a disk that stays.";
  return isDisk(manifest)
    ? "Do not let a disk's `count` depend on `start_count`: only the container or machine should come and go with the workspace."
    : "Do not let a claim's `count` depend on `start_count`: only pods should come and go with the workspace.";
}

function replacement(change: Change): Cause {
  const paths = pathsWith(change, "replace");
  const isSize = paths.every((path) => path.at(-1) === "storage");
  const isPending = paths.every((path) => change.after?.trace(path).inputs.has(PENDING));
  if (isPending && paths.every((path) => isUnchanged(change, path))) {
    return {
      detail: `Its ${fieldList(paths)} is \`(known after apply)\` in the plan, which Terraform takes for a change even if the value stays the same.`,
      remedy:
        "Make it from what the plan already knows: no `id` or `output` of a resource that changes, and no data source behind a `depends_on`.",
      paths,
    };
  }
  const limit = isSize ? "which makes it smaller, and a claim cannot shrink in place" : "which cannot be done in place";
  const refused = change.action === "rejected" && !change.failsPlan ? " The new one is then refused." : "";
  return {
    detail: `Its ${editsTo(change, paths)}, ${limit}.${refused}`,
    // Pods cannot mount a claim that stays behind in another namespace.
    remedy: change.after?.address && !paths.some((path) => path.at(-1) === "namespace") ? IGNORE_CHANGES : undefined,
    paths,
  };
}

function isUnchanged({ before, after }: Change, path: Path): boolean {
  return differencesAt(path, valueAt(before?.manifest, path), valueAt(after?.manifest, path)).length === 0;
}

function succession({ applier, isPerWorkspace }: Plan, old: RenderedObject, next: RenderedObject): Cause {
  const range = next.location;
  if (applier === "kubectl" || !old.address || !next.address) {
    const remedy = `Keep the name ${code(shownName(old))} and its namespace, or copy the data before the change.`;
    return { detail: `${named(next)} takes its place, and starts empty.`, remedy, range };
  }
  const detail = `Its address changes from ${code(old.address)} to ${code(next.address)}, so Terraform destroys it and creates an empty one.`;
  const [from, to] = [old.address, next.address].map(typeIn);
  if (from === to) {
    const move = `Add a \`moved\` block with ${code(`from = ${old.address}`)} and ${code(`to = ${next.address}`)}`;
    const isNamesake = clusterIdentity(old.manifest) === clusterIdentity(next.manifest);
    return {
      detail,
      range,
      remedy: isNamesake
        ? `${move}.`
        : `${move}, and keep its ${isDisk(old.manifest) ? "name" : "name and namespace"}.`,
    };
  }
  const keep = `Keep the type ${code(from ?? "")} for this resource: \`moved\` does not work across these types.`;
  const adopt = " Or forget the old address with a `removed` block (`destroy = false`) and `import` the new one.";
  return { detail, range, remedy: isPerWorkspace ? keep : keep + adopt };
}

function removal({ applier }: Plan): Cause {
  return applier === "terraform"
    ? {
        detail: "Its resource is no longer in the template.",
        remedy: "Put it back, or keep the volume with a `removed` block that sets `destroy = false`.",
      }
    : {
        detail: "It is no longer in the template, so an apply that prunes deletes it.",
        remedy: "Put it back, or first protect it from pruning; in a chart, with `helm.sh/resource-policy: keep`.",
      };
}

function typeIn(address: string): string | undefined {
  return address
    .replace(/\[.*?\]/g, "")
    .split(".")
    .at(-2);
}
