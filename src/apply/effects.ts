/** What follows from a plan for pods and data. It is worked out here, once, after any deployer. */

import type { Settings } from "../config/settings.ts";
import { type JsonObject, stringAt } from "../core/json.ts";
import { memoized } from "../core/memo.ts";
import { compareText } from "../core/symbolic.ts";
import { code, listOf } from "../core/wording.ts";
import { builtInKindOf, nameOf, namespaceOf } from "../kube/manifest.ts";
import {
  destroysDataOnDelete,
  destroysDataOnScale,
  hasClaims,
  podTemplatePath,
  restartsPods,
} from "../kube/workloads.ts";
import { isDisk } from "../model/disk.ts";
import type { Gap } from "../model/gap.ts";
import type { Change, Operation, Plan, PlannedDeployment } from "../model/plan.ts";
import type { RenderedObject } from "../model/resource.ts";
import { aftermathsOf } from "./aftermaths.ts";
import { type ClusterFacts, withOwnObjects } from "./cluster-facts.ts";

/** What the effects of one operation depend on. */
interface Surroundings {
  /** The deployment's objects before the apply. */
  readonly existing: readonly RenderedObject[];
  readonly facts: ClusterFacts;
  readonly podTemplates: Settings["podTemplates"];
}

export function withEffects(
  planned: PlannedDeployment<Operation>,
  facts: ClusterFacts,
  { podTemplates }: Settings,
): PlannedDeployment {
  const { against, ...rest } = planned;
  const complete = memoized((plan: Plan<Operation>): Plan => {
    const existing = plan.changes.flatMap(({ before }) => before ?? []);
    const around = { existing, facts: withOwnObjects(facts, existing), podTemplates };
    const changes = plan.changes.map((operation) => effectsOf(operation, around));
    const gaps = changes.flatMap((change) => claimsOfOthers(change, facts, planned.deployment.path));
    return { ...plan, changes, gaps: [...plan.gaps, ...gaps] };
  });
  return {
    ...rest,
    update: complete(planned.update),
    notes: [...planned.notes, ...aftermathsOf(complete(planned.update).changes)],
    others: planned.others.map(complete),
    baseline: (scenarios) => planned.baseline(scenarios).map(complete),
    ...(against && { against: async (baseline) => complete(await against(baseline)) }),
  };
}

/** Whether deleting the object deletes a volume: its own or, for a namespace, one inside it. */
export function holdsData(manifest: JsonObject, neighbours: readonly RenderedObject[]): boolean {
  if (builtInKindOf(manifest) !== "Namespace") return isDisk(manifest) || destroysDataOnDelete(manifest);
  const isInside = (other: JsonObject): boolean => compareText(namespaceOf(other) ?? "", nameOf(manifest)) === "same";
  return neighbours.some((other) => hasClaims(other.manifest) && isInside(other.manifest));
}

function effectsOf(operation: Operation, around: Surroundings): Change {
  const { before, after, destroys, write } = operation;
  const podTemplate = podTemplatePath((after ?? before)?.manifest ?? {}, around.podTemplates);
  if (destroys && before) {
    const destroysData = holdsData(before.manifest, around.existing) && !staysOnVolume(operation, around.facts);
    return { ...operation, podTemplate, restartsPods: podTemplate !== undefined, destroysData };
  }
  return {
    ...operation,
    podTemplate,
    restartsPods: write !== undefined && restartsPods(write.live, write.stored),
    destroysData: write !== undefined && destroysDataOnScale(write.live, write.stored),
  };
}

/** A claim's volume may outlive it. A claim that takes its place would not get that volume, so that stays a loss. */
function staysOnVolume({ before, after, successor }: Operation, facts: ClusterFacts): boolean {
  const name = stringAt(before?.manifest, ["spec", "volumeName"]);
  const volume = name && !after && !successor ? facts.volume(name) : undefined;
  return volume !== undefined && (stringAt(volume, ["spec", "persistentVolumeReclaimPolicy"]) ?? "Retain") === "Retain";
}

/** A Namespace takes along the claims that other templates put in it, unless those go to another cluster. */
function claimsOfOthers({ before, destroys, destroysData }: Change, facts: ClusterFacts, directory: string): Gap[] {
  if (!before || !destroys || destroysData || builtInKindOf(before.manifest) !== "Namespace") return [];
  const name = nameOf(before.manifest);
  const files = facts.claimFilesIn(name, directory);
  if (files.length === 0) return [];
  return [
    {
      reason: `Namespace ${code(name)} is deleted, and with it the claims of ${listOf(files.map(code))} if they are in the same cluster.`,
      remedy: "Keep the Namespace for as long as it holds claims, or protect it from pruning.",
      range: before.location,
      mayHideObjects: false,
    },
  ];
}
