/** Finds facts about the cluster in a repository's manifests. Each kind is searched for only once it is asked about. */
import { type JsonObject, stringAt } from "../core/json.ts";
import { memoized, remembered } from "../core/memo.ts";
import { builtInKindOf, nameOf, namespaceOf } from "../kube/manifest.ts";
import { hasClaims } from "../kube/workloads.ts";
import { isBelow } from "../source/paths.ts";
import { unlessUnreadable } from "../source/store-tree.ts";
import type { Tree } from "../source/tree.ts";
import { kustomizationIn } from "../tools/kustomize/kustomization-files.ts";
import { KustomizeGraph } from "../tools/kustomize/kustomize-graph.ts";
import { readableManifests } from "../tools/manifests/manifest-documents.ts";
import { MANIFEST_ENDINGS } from "../tools/manifests/manifest-files.ts";
import { parseFile } from "../yaml/parse.ts";
import type { ClusterFacts } from "./cluster-facts.ts";

interface Found {
  readonly file: string;
  readonly manifest: JsonObject;
}

export const factsIn = memoized((tree: Tree): ClusterFacts => {
  const searches = new Map<string, Found[]>();
  const mentioning = (...words: string[]): Found[] =>
    remembered(searches, words.join(), () => {
      const files = tree.grep(words, MANIFEST_ENDINGS);
      tree.prefetch(files);
      return files.flatMap((file) => readableManifests(tree, file).map((manifest) => ({ file, manifest })));
    });
  const named = (kind: string, name: string): Found[] =>
    mentioning(kind).filter(({ manifest }) => builtInKindOf(manifest) === kind && nameOf(manifest) === name);
  let graph: KustomizeGraph | undefined;
  const isPlacedIn = (namespace: string, { file, manifest }: Found): boolean => {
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
    volume: (name) => named("PersistentVolume", name)[0]?.manifest,
    claimFilesIn(namespace, directory) {
      if (named("Namespace", namespace).some(({ file }) => !isBelow(file, directory))) return [];
      const claims = mentioning("PersistentVolumeClaim", "volumeClaimTemplates").filter(
        (found) => hasClaims(found.manifest) && isPlacedIn(namespace, found),
      );
      return [...new Set(claims.map(({ file }) => file))];
    },
  };
});

function namespaceSetBy(tree: Tree, overlay: string): string | undefined {
  return unlessUnreadable(() => {
    const file = tree.source(kustomizationIn(tree, overlay) ?? "");
    return stringAt(file && parseFile(file), ["namespace"]);
  });
}
