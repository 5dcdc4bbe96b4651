import { type JsonObject, valueAt } from "../core/json.ts";
import { builtInKindOf, nameOf } from "../kube/manifest.ts";
import type { RenderedObject } from "../model/resource.ts";
import type { Tree } from "../source/tree.ts";

/** What the cluster is known to hold. Every deployer and every effect asks here, whichever tool made the objects. */
export interface ClusterFacts {
  storageClass(name: string): JsonObject | undefined;
  volume(name: string): JsonObject | undefined;
  /** The files that put claims in a namespace. None if a template outside `directory` declares the namespace too. */
  claimFilesIn(namespace: string, directory: string): readonly string[];
}

export const NO_FACTS: ClusterFacts = {
  storageClass: () => undefined,
  volume: () => undefined,
  claimFilesIn: () => [],
};

/** What the repository says of the cluster. Its manifests are parsed only if one of these objects can raise a question. */
export async function clusterFactsFor(objects: readonly RenderedObject[], tree: Tree): Promise<ClusterFacts> {
  if (!objects.some(dependsOnCluster)) return NO_FACTS;
  return (await import("./repository-facts.ts")).factsIn(tree);
}

/** A deployment's own objects come before whatever else the repository holds. */
export function withOwnObjects(facts: ClusterFacts, objects: readonly RenderedObject[]): ClusterFacts {
  const own = (kind: string, name: string): JsonObject | undefined =>
    objects.find(({ manifest }) => builtInKindOf(manifest) === kind && nameOf(manifest) === name)?.manifest;
  return {
    ...facts,
    storageClass: (name) => own("StorageClass", name) ?? facts.storageClass(name),
    volume: (name) => own("PersistentVolume", name) ?? facts.volume(name),
  };
}

function dependsOnCluster({ manifest }: RenderedObject): boolean {
  const kind = builtInKindOf(manifest);
  if (kind !== "PersistentVolumeClaim") return kind === "Namespace";
  return ["storageClassName", "volumeName"].some((key) => valueAt(manifest, ["spec", key]));
}
