/** Applies that fail or hang because of what Terraform does at the same time, or waits for. */
import { holdsData } from "../../apply/effects.ts";
import { code } from "../../core/wording.ts";
import { toJson } from "../../hcl/json.ts";
import { clusterIdentity } from "../../kube/identity.ts";
import { builtInKindOf, nameOf } from "../../kube/manifest.ts";
import { mayName } from "../../kube/reference-targets.ts";
import { referencesOf } from "../../kube/references.ts";
import { podTemplatePath } from "../../kube/workloads.ts";
import { named } from "../../model/naming.ts";
import type { Collision, Operation } from "../../model/plan.ts";
import type { Build, TerraformObject } from "../../tools/terraform/build.ts";
import { blockOf, dependantsOf } from "../../tools/terraform/dependencies.ts";
import { moveBetween } from "./clusters.ts";

/** A resource under a new address is created while the old one is deleted, and both have one name in the cluster. */
export function withRaces(changes: readonly Operation[]): Operation[] {
  const deleted = changes.flatMap(({ action, before }) => (action === "delete" ? [before as TerraformObject] : []));
  const byIdentity = new Map(deleted.map((object) => [clusterIdentity(object.manifest), object]));
  return changes.map((change) => {
    const after = change.after as TerraformObject | undefined;
    const old = change.action === "create" && after ? byIdentity.get(clusterIdentity(after.manifest)) : undefined;
    // The loss of a claim is worse than the race, and has the same remedy.
    if (!after || !old || nameOf(old.manifest) === "" || holdsData(old.manifest, []) || moveBetween(old, after)) {
      return change;
    }
    return { ...change, collision: raceOf(old, after, changes) };
  });
}

function raceOf(old: TerraformObject, next: TerraformObject, changes: readonly Operation[]): Collision {
  const dependants = dependantsOf(old.instance.evaluation.template.root, [blockOf(old.instance)]);
  const blocker = changes.find(
    ({ destroys, before }) => destroys && before && dependants.has(blockOf((before as TerraformObject).instance)),
  )?.before;
  const [from, to] = [old, next].map(({ instance }) => instance.declaration.name.split(".")[0]);
  const order = blocker
    ? `The delete waits for that of ${named(blocker)}, so the create finds the name taken, and the old object then goes.`
    : "If the create comes first, it finds the name taken, and the old object then goes.";
  // A workload's create waits for what it refers to, and so usually comes second.
  const isUncertain = !blocker && podTemplatePath(old.manifest) !== undefined;
  return {
    headline: `${named(next)} is created while its predecessor is being deleted, so the apply ${blocker ? "fails" : "may fail"}.`,
    detail: `Its address changes from ${code(old.address)} to ${code(next.address)}, and its name stays. ${order}`,
    remedy:
      from === to
        ? `Add a \`moved\` block with ${code(`from = ${old.address}`)} and ${code(`to = ${next.address}`)}.`
        : `Keep the type ${code(from ?? "")}, or give the object a new name: \`moved\` does not work across these types.`,
    range: next.location,
    isUncertain,
    isRace: true,
  };
}

/** Marks a new claim that Terraform waits for, unless a pod that mounts it is made in the meantime. */
export function withBindingWait(change: Operation, head: Build): Operation {
  const claim = change.after as TerraformObject | undefined;
  const isNew = change.action === "create" || change.action === "replace";
  if (!claim || !isNew || builtInKindOf(claim.manifest) !== "PersistentVolumeClaim") return change;
  const { instance, manifest } = claim;
  if (!instance.declaration.name.startsWith("kubernetes_persistent_volume_claim")) return change;
  const setting = instance.written().attributes.get("wait_until_bound");
  if (setting && String(toJson(setting)) !== "true") return change;
  const isIndependent = (user: TerraformObject): boolean =>
    referencesOf(user.manifest).some((reference) => mayName(user.manifest, reference, manifest)) &&
    !dependantsOf(head.evaluation.template.root, [blockOf(instance)]).has(blockOf(user.instance));
  return head.objects.some(isIndependent) ? change : { ...change, waitsForBinding: true };
}
