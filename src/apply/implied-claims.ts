/** A StatefulSet's controller makes claims that no manifest has. Teams write one out later, most often to resize it. */
import { type JsonObject, objectAt, valueAt } from "../core/json.ts";
import { clusterIdentity } from "../kube/identity.ts";
import { builtInKindOf, nameOf, namespaceOf } from "../kube/manifest.ts";
import { claimsOf, ordinalsOf } from "../kube/workloads.ts";
import { type ManifestObject, withManifest } from "../tools/manifests/manifest-object.ts";

/** Those of head's new claims that are there already, each as the cluster holds the fields that head gives. */
export function impliedClaims(before: readonly ManifestObject[], after: readonly ManifestObject[]): ManifestObject[] {
  const ofKind = (objects: readonly ManifestObject[], kind: string): ManifestObject[] =>
    objects.filter(({ manifest }) => builtInKindOf(manifest) === kind);
  const sets = ofKind(before, "StatefulSet");
  if (sets.length === 0) return [];
  const written = new Set(ofKind(before, "PersistentVolumeClaim").map(({ manifest }) => clusterIdentity(manifest)));
  return ofKind(after, "PersistentVolumeClaim").flatMap((claim) => {
    const { manifest } = claim;
    const [template] = written.has(clusterIdentity(manifest))
      ? []
      : sets.flatMap((set) => templatesFor(manifest, set.manifest));
    if (!template) return [];
    const spec = Object.entries(objectAt(manifest, ["spec"])).map(([key, value]) => [
      key,
      valueAt(template, ["spec", key]) ?? value,
    ]);
    return withManifest(claim, { ...manifest, spec: Object.fromEntries(spec) });
  });
}

function templatesFor(claim: JsonObject, set: JsonObject): JsonObject[] {
  const [, stem, ordinal] = /^(.*)-(\d+)$/.exec(nameOf(claim)) ?? [];
  const { start = 0, end = 0 } = ordinalsOf(set) ?? {};
  const isRunning = namespaceOf(claim) === namespaceOf(set) && Number(ordinal) >= start && Number(ordinal) < end;
  return isRunning ? claimsOf(set).filter((template) => `${nameOf(template)}-${nameOf(set)}` === stem) : [];
}
