/** What follows from a plan for pods, data and references. It is worked out here, once, after any deployer. */

import type { Settings } from "../config/settings.ts";
import { groupBy } from "../core/group.ts";
import type { JsonObject } from "../core/json.ts";
import { memoized } from "../core/memo.ts";
import { compareText } from "../core/symbolic.ts";
import { builtInKindOf, nameOf, namespaceOf } from "../kube/manifest.ts";
import {
  claimsOf,
  deletesClaims,
  destroysDataOnDelete,
  destroysDataOnScale,
  hasClaims,
  podTemplatePath,
  restartsPods,
} from "../kube/workloads.ts";
import { isUpdate } from "../model/change-queries.ts";
import type { Deployment } from "../model/deployment.ts";
import { isDisk } from "../model/disk.ts";
import type { Change, Operation, Plan, PlannedDeployment } from "../model/plan.ts";
import type { RenderedObject } from "../model/resource.ts";
import { aftermathsOf } from "./aftermaths.ts";
import { brokenReferencesIn, type Neighbour } from "./broken-references.ts";
import { cascadeOf } from "./cascades.ts";
import { type ClusterFacts, isExpandable, isRetained, withOwnObjects } from "./cluster-facts.ts";
import { detachmentsIn } from "./detached-data.ts";
import { withDuplicates } from "./duplicates.ts";
import { dropBelowMinimum, hazardsOf, scaleDownOf } from "./rollouts.ts";

/** What the effects of one operation depend on. */
interface Surroundings {
  /** The deployment's objects before the apply. */
  readonly existing: readonly RenderedObject[];
  readonly operations: readonly Operation[];
  readonly facts: Readonly<Record<"before" | "after", ClusterFacts>>;
  readonly podTemplates: Settings["podTemplates"];
  readonly isUpdate: boolean;
}

export function withEffects(
  planned: PlannedDeployment<Operation>,
  facts: ClusterFacts,
  { podTemplates }: Settings,
): PlannedDeployment {
  const { against, ...rest } = planned;
  const complete = memoized((plan: Plan<Operation>) => completed(plan, planned.deployment, facts, podTemplates));
  return {
    ...rest,
    update: complete(planned.update),
    notes: [...planned.notes, ...aftermathsOf(complete(planned.update).changes)],
    others: planned.others.map(complete),
    baseline: (scenarios) => planned.baseline(scenarios).map(complete),
    ...(against && { against: async (baseline) => complete(await against(baseline)) }),
  };
}

/** The same plan with its broken references worked out anew. `path` is the deployment's. */
export function withBrokenReferences(plan: Plan, path: string, neighbours: readonly Neighbour[] = []): Plan {
  const broken = byChange(brokenReferencesIn(plan, path, neighbours));
  return { ...plan, changes: plan.changes.map((change) => ({ ...change, brokenReferences: broken(change) })) };
}

/** Whether deleting the object deletes a volume: its own or, for a namespace, one inside it. */
export function holdsData(manifest: JsonObject, neighbours: readonly RenderedObject[]): boolean {
  if (builtInKindOf(manifest) !== "Namespace") return isDisk(manifest) || destroysDataOnDelete(manifest);
  return claimsGoingWith(manifest, neighbours).length > 0;
}

/** First what each operation does by itself, and then what shows only beside the others. */
function completed(
  plan: Plan<Operation>,
  deployment: Deployment,
  cluster: ClusterFacts,
  podTemplates: Settings["podTemplates"],
): Plan {
  const existing = plan.changes.flatMap(({ before }) => before ?? []);
  const facts = {
    before: withOwnObjects(cluster.earlier ?? cluster, existing),
    after: withOwnObjects(cluster, [...plan.changes.flatMap(({ after }) => after ?? []), ...existing]),
  };
  const around = { existing, operations: plan.changes, facts, podTemplates, isUpdate: isUpdate(plan) };
  const alone = { ...plan, changes: withDuplicates(plan, deployment).map((operation) => effectsOf(operation, around)) };
  if (plan.scenario.kind === "event") return alone;

  const outgoing = plan.predecessor?.changes ?? [];
  const theirs = outgoing.flatMap(({ before }) => before ?? []);
  const formerly = { ...around, existing: theirs, facts: { ...facts, before: withOwnObjects(facts.before, theirs) } };
  const ended = outgoing.map((operation) => effectsOf(operation, formerly));
  const detached = byChange(isUpdate(plan) ? detachmentsIn(alone, ended) : []);
  const changes = alone.changes.map((change) => ({
    ...change,
    detachments: detached(change),
    cascade: cascadeOf(change, alone.changes, facts.after, deployment.path),
    hazards: plan.scenario.kind === "stop" ? [] : hazardsOf(change, alone, facts.after),
  }));
  return isUpdate(plan) ? withBrokenReferences({ ...plan, changes }, deployment.path) : { ...plan, changes };
}

function byChange<Effect>(found: readonly [Change, Effect][]): (change: Change) => Effect[] {
  const groups = groupBy(found, ([change]) => change);
  return (change) => groups.get(change)?.map(([, effect]) => effect) ?? [];
}

function effectsOf(operation: Operation, around: Surroundings): Change {
  const { before, after, destroys, write } = operation;
  const podTemplate = podTemplatePath((after ?? before)?.manifest ?? {}, around.podTemplates);
  if (destroys && before) {
    const leavesVolume = staysOnVolumes(operation, around);
    // A claim that takes its place, at once or at the next start, would not get that volume. So that stays a loss.
    const isSpared = leavesVolume && around.isUpdate && !after && !operation.successor;
    const destroysData = holdsData(before.manifest, around.existing) && !isSpared;
    return { ...operation, podTemplate, restartsPods: podTemplate !== undefined, destroysData, leavesVolume };
  }
  const autoscaled =
    after && deletesClaims(after.manifest, "whenScaled") ? dropBelowMinimum(operation, around.operations) : undefined;
  return {
    ...operation,
    podTemplate,
    restartsPods: write !== undefined && restartsPods(write.live, write.stored),
    destroysData: autoscaled !== undefined || (write !== undefined && destroysDataOnScale(write.live, write.stored)),
    scaleDown: autoscaled ?? scaleDownOf(operation, podTemplate),
    canGrow: write !== undefined && isExpandable(write.live, around.facts.after),
  };
}

function staysOnVolumes({ before }: Operation, { existing, facts }: Surroundings): boolean {
  if (!before) return false;
  const claims = claimsGoingWith(before.manifest, existing);
  return claims.length > 0 && claims.every((claim) => isRetained(claim, facts.before, facts.after));
}

function claimsGoingWith(manifest: JsonObject, neighbours: readonly RenderedObject[]): JsonObject[] {
  if (builtInKindOf(manifest) !== "Namespace") return claimsOf(manifest);
  const isInside = (other: JsonObject): boolean => compareText(namespaceOf(other) ?? "", nameOf(manifest)) === "same";
  return neighbours.flatMap((other) =>
    hasClaims(other.manifest) && isInside(other.manifest) ? claimsOf(other.manifest) : [],
  );
}
