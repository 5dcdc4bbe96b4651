import type { JsonObject } from "../core/json.ts";
import { builtInKindOf, nameOf } from "../kube/manifest.ts";
import type { UpdateContext } from "../kube/updates/update.ts";
import type { Tree } from "../source/tree.ts";
import { readableManifests } from "../tools/manifests/manifest-documents.ts";
import { MANIFEST_ENDINGS } from "../tools/manifests/manifest-files.ts";

/** The StorageClasses written anywhere in a repository, which is searched only when a claim grows. */
export function storageClassesOf(tree: Tree): UpdateContext {
  let all: JsonObject[] | undefined;
  return {
    storageClass(name) {
      all ??= tree
        .grep(["StorageClass"], MANIFEST_ENDINGS)
        .flatMap((path) => readableManifests(tree, path))
        .filter((manifest) => builtInKindOf(manifest) === "StorageClass");
      const named = all.filter((manifest) => nameOf(manifest) === name);
      // Several are patches or belong to several clusters, so the most lenient counts.
      return named.find((each) => each.allowVolumeExpansion) ?? named.find((each) => each.provisioner);
    },
  };
}
