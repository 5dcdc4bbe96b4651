/** What Flux reads from, and writes into, the metadata of objects. */
import { type AppliedObject, annotationOf } from "../../apply/policy.ts";
import { type Json, type JsonObject, objectAt, stringAt } from "../../core/json.ts";
import { editAt } from "../../kube/defaults/edit.ts";
import { withManifest } from "../../tools/manifests/manifest-object.ts";
import type { Release } from "../../tools/release.ts";

/** An annotation or label under `kustomize.toolkit.fluxcd.io/`, in lower case. */
export function fluxOption({ manifest }: AppliedObject, name: string): string {
  const key = `kustomize.toolkit.fluxcd.io/${name}`;
  return (annotationOf(manifest, key) || stringAt(manifest, ["metadata", "labels", key]) || "").toLowerCase();
}

/** `commonMetadata` goes on every object, and not on its pods or selector. */
export function withCommonMetadata(release: Release, common: Json | undefined): Release {
  const maps = ["labels", "annotations"].filter((key) => Object.keys(objectAt(common, [key])).length > 0);
  if (maps.length === 0) return release;
  const add = (metadata: JsonObject): JsonObject => ({
    ...metadata,
    ...Object.fromEntries(maps.map((key) => [key, { ...objectAt(metadata, [key]), ...objectAt(common, [key]) }])),
  });
  const edit = (objects: Release["objects"]): Release["objects"] =>
    objects.map((object) => withManifest(object, editAt(object.manifest, "metadata", add)));
  return { ...release, objects: edit(release.objects), reapplied: release.reapplied && edit(release.reapplied) };
}
