import { type JsonObject, stringAt, valueAt } from "../core/json.ts";
import { builtInKindOf, nameOf } from "../kube/manifest.ts";
import { claimsOf } from "../kube/workloads.ts";
import type { RenderedObject } from "../model/resource.ts";
import type { TreePair } from "../source/tree.ts";

/** What the cluster is known to hold. Every deployer and every effect asks here, whichever tool made the objects. */
export interface ClusterFacts {
  /** Of the classes of this name, the one that allows most. */
  storageClass(name: string): JsonObject | undefined;
  /** Every declaration of the class. There may be one for each cluster. */
  storageClasses(name: string): readonly JsonObject[];
  volume(name: string): JsonObject | undefined;
  /** What other files put in a namespace. Nothing if a template outside `directory` declares the namespace too. */
  objectsIn(namespace: string, directory: string): readonly Declared[];
  /** The API groups of deployers. What their objects deploy is rendered, and judged for itself. */
  readonly deployerGroups?: readonly string[];
  /** The same facts before the change, where they are known. */
  readonly earlier?: ClusterFacts;
}

export interface Declared {
  readonly file: string;
  readonly manifest: JsonObject;
}

export const NO_FACTS: ClusterFacts = {
  storageClass: () => undefined,
  storageClasses: () => [],
  volume: () => undefined,
  objectsIn: () => [],
};

/** What the repository says of the cluster. Its manifests are parsed only if one of these objects can raise a question. */
export async function clusterFactsFor(
  objects: readonly RenderedObject[],
  { base, head }: TreePair,
): Promise<ClusterFacts> {
  if (!objects.some(dependsOnCluster)) return NO_FACTS;
  const { factsIn } = await import("./repository-facts.ts");
  return { ...factsIn(head), earlier: factsIn(base) };
}

/** A deployment's own objects come before whatever else the repository holds. */
export function withOwnObjects(facts: ClusterFacts, objects: readonly RenderedObject[]): ClusterFacts {
  const own = (kind: string, name: string): JsonObject | undefined =>
    objects.find(({ manifest }) => builtInKindOf(manifest) === kind && nameOf(manifest) === name)?.manifest;
  return {
    ...facts,
    storageClass: (name) => own("StorageClass", name) ?? facts.storageClass(name),
    storageClasses(name) {
      const declared = own("StorageClass", name);
      return declared ? [declared] : facts.storageClasses(name);
    },
    volume: (name) => own("PersistentVolume", name) ?? facts.volume(name),
  };
}

function dependsOnCluster({ manifest }: RenderedObject): boolean {
  const namesStorage = (claim: JsonObject): boolean =>
    ["storageClassName", "volumeName"].some((key) => valueAt(claim, ["spec", key]));
  return builtInKindOf(manifest) === "Namespace" || claimsOf(manifest).some(namesStorage);
}

/** Whether the volume of a claim that exists today outlives it. A class gives its policy only to new volumes. */
export function isRetained(claim: JsonObject, facts: ClusterFacts, afterwards: ClusterFacts): boolean {
  const named = (key: string): string => stringAt(claim, ["spec", key]) ?? "";
  const volume = named("volumeName") ? facts.volume(named("volumeName")) : undefined;
  const retains = (each: JsonObject): boolean =>
    (stringAt(each, ["spec", "persistentVolumeReclaimPolicy"]) ?? "Retain") === "Retain";
  // Nothing says whether the claim goes before its volume is edited, or after.
  if (volume) return retains(volume) && retains(afterwards.volume(named("volumeName")) ?? volume);
  // A volume that is named was not made by the class.
  const classes =
    named("storageClassName") && !named("volumeName") ? facts.storageClasses(named("storageClassName")) : [];
  return classes.length > 0 && classes.every(({ reclaimPolicy }) => reclaimPolicy === "Retain");
}

export function isExpandable(claim: JsonObject, facts: ClusterFacts): boolean {
  const name = stringAt(claim, ["spec", "storageClassName"]);
  const classes = name ? facts.storageClasses(name) : [];
  return classes.length > 0 && classes.every(({ allowVolumeExpansion }) => allowVolumeExpansion === true);
}
