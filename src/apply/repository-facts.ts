/** Finds facts about the cluster in a repository's manifests. Each kind is searched for only once it is asked about. */

import { stringAt } from "../core/json.ts";
import { memoized, remembered } from "../core/memo.ts";
import { builtInKindOf, nameOf, namespaceOf } from "../kube/manifest.ts";
import { isLiteral } from "../kube/values.ts";
import { hasClaims } from "../kube/workloads.ts";
import { isFixture } from "../source/fixtures.ts";
import { isBelow } from "../source/paths.ts";
import { unlessUnreadable } from "../source/store-tree.ts";
import type { Tree } from "../source/tree.ts";
import { kustomizationIn } from "../tools/kustomize/kustomization-files.ts";
import { KustomizeGraph } from "../tools/kustomize/kustomize-graph.ts";
import { readableManifests } from "../tools/manifests/manifest-documents.ts";
import { MANIFEST_ENDINGS } from "../tools/manifests/manifest-files.ts";
import { parseFile } from "../yaml/parse.ts";
import type { ClusterFacts, Declared } from "./cluster-facts.ts";

export const factsIn = memoized((tree: Tree): ClusterFacts => {
  const searches = new Map<string, Declared[]>();
  const mentioning = (...words: string[]): Declared[] =>
    remembered(searches, words.join(), () => {
      const files = tree.grep(words, MANIFEST_ENDINGS);
      tree.prefetch(files);
      return files.flatMap((file) => readableManifests(tree, file).map((manifest) => ({ file, manifest })));
    });
  const named = (kind: string, name: string): Declared[] =>
    mentioning(kind).filter(({ manifest }) => builtInKindOf(manifest) === kind && nameOf(manifest) === name);
  let graph: KustomizeGraph | undefined;
  const isPlacedIn = (namespace: string, { file, manifest }: Declared): boolean => {
    graph ??= new KustomizeGraph(tree);
    const overlays = [...graph.usersOf([file])];
    return namespaceOf(manifest) === namespace || overlays.some((each) => namespaceSetBy(tree, each) === namespace);
  };
  return {
    storageClass(name) {
      // Several are patches or belong to several clusters, so the most lenient counts.
      const all = named("StorageClass", name).map(({ manifest }) => manifest);
      return all.find((each) => each.allowVolumeExpansion) ?? all.find((each) => each.provisioner);
    },
    // A patch has no provisioner, and says nothing of what it leaves out.
    storageClasses: (name) =>
      named("StorageClass", name).flatMap(({ manifest }) => (manifest.provisioner ? [manifest] : [])),
    volume: (name) => (name === "" ? undefined : named("PersistentVolume", name)[0]?.manifest),
    objectsIn(namespace, directory) {
      if (!isLiteral(namespace)) return [];
      if (named("Namespace", namespace).some(({ file }) => !isBelow(file, directory))) return [];
      const claims = mentioning("PersistentVolumeClaim", "volumeClaimTemplates").filter(
        (found) => hasClaims(found.manifest) && isPlacedIn(namespace, found),
      );
      const others = mentioning(namespace).filter(({ manifest }) => namespaceOf(manifest) === namespace);
      return [...claims, ...others].filter(({ file }) => !isFixture(file));
    },
  };
});

function namespaceSetBy(tree: Tree, overlay: string): string | undefined {
  return unlessUnreadable(() => {
    const file = tree.source(kustomizationIn(tree, overlay) ?? "");
    return stringAt(file && parseFile(file), ["namespace"]);
  });
}
