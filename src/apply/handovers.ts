/**
 * Flux and Argo CD spare an object that another deployment has marked as its own. So one that moves out of a pruning
 * deployment survives only if the new one is applied first, and to the same cluster.
 */
import type { Comparison } from "../core/symbolic.ts";
import { code } from "../core/wording.ts";
import { dataOwnedBy } from "../kube/data-owners.ts";
import { builtInKindOf, kindOf } from "../kube/manifest.ts";
import type { Cause, Operation } from "../model/plan.ts";
import type { RenderedObject } from "../model/resource.ts";
import { areOtherStages } from "../tools/stages.ts";
import { holdsData } from "./effects.ts";
import { isCrd } from "./find-crds.ts";
import type { ReleasePair } from "./plan-releases.ts";
import type { AppliedObject } from "./policy.ts";

/** Where a deployment goes, as far as the repository says. */
export interface Cluster {
  /** What is at the top of its parents, or a chart's environment. */
  readonly root: string;
  /** The destinations that lead from the root's own cluster to this one. */
  readonly route: string;
  /** What one cluster can have only once. Unset if any other root is another cluster. */
  landmarks?(): ReadonlySet<string>;
}

/** Who comes first. `open`: the repository does not say. */
export type Race = "taken-over" | "pruned" | "open";

/** A deployment whose cluster is not known may be in any. */
export function compareClusters({ cluster: a }: ReleasePair, { cluster: b }: ReleasePair): Comparison {
  if (!a || !b) return "same";
  if (a.route !== b.route) return "different";
  if (a.root === b.root) return "same";
  const [ours, theirs] = [a.landmarks?.(), b.landmarks?.()];
  return ours && theirs && ![...ours].some((each) => theirs.has(each)) ? "unknown" : "different";
}

/**
 * One deployer leaves a deployment running just as another begins one. Two deployers name a cluster in different ways,
 * so they are taken to mean the same unless their paths or destinations name different stages.
 */
export function isMigration(from: ReleasePair, to: ReleasePair): boolean {
  const [old, next] = [from, to].map(({ declaration }) => declaration && kindOf(declaration.manifest));
  if (old === undefined || next === undefined || old === next) return false;
  const placeOf = ({ cluster, declaration }: ReleasePair): string =>
    `${cluster?.root} ${cluster?.route} ${declaration?.location.file.path}`;
  return from.ending?.type === "orphaned" && to.base.length === 0 && !areOtherStages(placeOf(from), placeOf(to));
}

/** Undefined unless a known deployer that stays would prune the object, and could hand it over. */
export function raceFor(object: AppliedObject, from: ReleasePair, to: ReleasePair): Race | undefined {
  const { declaration, ending, policy } = from;
  if (!declaration || ending || !policy.base.handsOver || !policy.head.prunes(object)) return undefined;
  if (compareClusters(from, to) === "different") return undefined;
  if (waitsFor(to, from)) return "pruned";
  return waitsFor(from, to) ? "taken-over" : "open";
}

/** An order that the change itself brings may not be in force yet. */
function waitsFor({ policy }: ReleasePair, other: ReleasePair): boolean {
  const name = other.policy.head.order?.name ?? "";
  return [policy.base, policy.head].every(({ order }) => order?.after.includes(name));
}

/** Says why an open race is in doubt. `subject` is what moves. */
export function doubtAbout(subject: string, from: ReleasePair, to: ReleasePair): Cause {
  const [old, next] = [from, to].map(({ deployment: { name, path } }) => code(name ?? path));
  const cluster = compareClusters(from, to) === "unknown" ? " Nothing shows that both go to one cluster, either." : "";
  return {
    detail: `${subject} moves from ${old} to ${next}, and is pruned unless the new one happens to be applied first.${cluster}`,
    remedy: `First merge a change that stops ${old} from pruning it, and move it afterwards.`,
  };
}

/** What is pruned is made again at once, so only an object whose deletion takes data with it is in doubt. */
export function withDoubt(
  operation: Operation,
  doubt: Cause | undefined,
  others: readonly RenderedObject[],
): Operation {
  const { before, destroys, action } = operation;
  if (!doubt || !before || destroys || action === "rejected") return operation;
  const { manifest } = before;
  const isPrecious =
    holdsData(manifest, others) || builtInKindOf(manifest) === "Namespace" || isCrd(manifest) || dataOwnedBy(manifest);
  return isPrecious ? { ...operation, action: "unknown", doubt: doubt.detail, settledBy: doubt.remedy } : operation;
}
