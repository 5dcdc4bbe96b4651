import { type ClusterFacts, withOwnObjects } from "../../apply/cluster-facts.ts";
import { compareText } from "../../core/symbolic.ts";
import type { Api } from "../../kube/api.ts";
import { clusterIdentity } from "../../kube/identity.ts";
import { builtInKindOf, nameOf, namespaceOf } from "../../kube/manifest.ts";
import type { Collision, Operation } from "../../model/plan.ts";
import type { RenderedObject } from "../../model/resource.ts";
import type { Build, TerraformObject } from "../../tools/terraform/build.ts";
import type { ResourceInstance } from "../../tools/terraform/resource-instance.ts";
import { withClusterMove } from "./clusters.ts";
import { diskOperations } from "./disks.ts";
import { changeOfDropped } from "./dropped-resource.ts";
import { changeTo } from "./kept-resource.ts";
import { creatingFirst, withBlockedUpdates } from "./order.ts";
import { presenceOf } from "./presence.ts";
import { withBindingWait, withRaces } from "./timing.ts";

/** What a plan is made against. `api` is set when the template has resources that send raw manifests. */
export interface Cluster {
  readonly api: Api | undefined;
  readonly facts: ClusterFacts;
}

const NAME_TAKEN: Collision = {
  detail: "Another object of its kind has that name.",
  remedy: "Give it a name of its own, or `import` the one that is there.",
};
const NAMESPACE_EXISTS: Collision = {
  detail: "The template already has it, or has objects in it.",
  remedy: "Use its name without declaring it again.",
};

/** Whether its resource takes over an object that is already there. */
export function adoptsExisting({ address = "" }: RenderedObject): boolean {
  return /(^|\.)(kubectl_manifest|kubernetes_default_service_account(_v1)?)\./.test(address);
}

/** Pairs objects by address, as Terraform does, and decides what happens to each. */
export function changesBetween(prior: Build | undefined, head: Build, { api, facts }: Cluster): Operation[] {
  const existing = prior?.objects ?? [];
  const around = { api, existing, context: withOwnObjects(facts, head.objects), createsFirst: creatingFirst(head) };
  const objectOf = new Map<ResourceInstance | undefined, TerraformObject>(
    existing.map((each) => [each.instance, each]),
  );
  const kept = head.objects
    .map((after) => changeTo(after, objectOf.get(after.instance.prior()), around))
    .map((change) => withBindingWait(withClusterMove(change), head));

  const instances = [...head.objects.map(({ instance }) => instance), ...head.opaque];
  const continued = new Set(instances.map((instance) => instance.moved()));
  const imported = new Set(instances.map((instance) => instance.prior()));
  const created = head.objects.filter(({ instance }) => !instance.moved());
  const dropped = existing
    .filter(({ instance }) => !continued.has(instance))
    .flatMap((before) => {
      const change = prior && changeOfDropped(before, prior, head, created);
      return !change || (change.action === "forget" && imported.has(before.instance)) ? [] : [change];
    });
  const changes = withRaces(withCollisions([...kept, ...dropped], existing));
  return [...withBlockedUpdates(changes, head), ...diskOperations(prior, head)];
}

/** An object cannot be created under a name that another one keeps. */
function withCollisions(changes: readonly Operation[], existing: readonly TerraformObject[]): Operation[] {
  const isNew = ({ action }: Operation): boolean => action === "create" || action === "replace";
  const taken = new Set(
    changes.flatMap((change) => (!isNew(change) && change.outcome ? clusterIdentity(change.outcome) : [])),
  );
  return changes.map((change) => {
    const { after, condition } = change;
    if (!isNew(change) || !after || nameOf(after.manifest) === "" || adoptsExisting(after)) return change;
    const identity = clusterIdentity(after.manifest);
    // Two resources under unknown conditions may well be alternatives.
    const isCertain = !condition || presenceOf((after as TerraformObject).instance) === "";
    const collision = builtInKindOf(after.manifest) === "Namespace" ? NAMESPACE_EXISTS : NAME_TAKEN;
    if (isCertain && (taken.has(identity) || isInhabited(after, existing)))
      return { ...change, action: "rejected", collision, outcome: undefined };
    if (isCertain) taken.add(identity);
    return change;
  });
}

/** A namespace that the template did not make, yet had objects in, is there already. */
function isInhabited({ manifest }: RenderedObject, existing: readonly TerraformObject[]): boolean {
  if (builtInKindOf(manifest) !== "Namespace") return false;
  const isIt = (name: string | undefined): boolean => compareText(name ?? "", nameOf(manifest)) === "same";
  const wasMade = existing.some((old) => builtInKindOf(old.manifest) === "Namespace" && isIt(nameOf(old.manifest)));
  return !wasMade && existing.some((old) => isIt(namespaceOf(old.manifest)));
}
