import { isObject, type JsonObject, listAt, objectAt, type Path, valueAt } from "../core/json.ts";
import { isSame } from "./compare.ts";
import { builtInKindOf, kindOf } from "./manifest.ts";
import { controllerOf } from "./selecting/controllers.ts";
import { asNumber, placesAt, rootOf } from "./values.ts";

const TEMPLATE: Path = ["spec", "template"];
const TEMPLATE_PATHS = new Map<string, Path>([
  ["Pod", []],
  ["Deployment", TEMPLATE],
  ["StatefulSet", TEMPLATE],
  ["DaemonSet", TEMPLATE],
  ["ReplicaSet", TEMPLATE],
  ["ReplicationController", TEMPLATE],
  ["Job", TEMPLATE],
  ["CronJob", ["spec", "jobTemplate", ...TEMPLATE]],
]);
const POD_TEMPLATE: Path = ["spec", "podTemplate"];

/**
 * The place that holds the pods' `metadata` and `spec`. `configured` holds, by kind, the dotted path that the
 * settings give for a custom resource. A planned change has the answer as its `podTemplate`.
 */
export function podTemplatePath(manifest: JsonObject, configured?: ReadonlyMap<string, string>): Path | undefined {
  const kind = builtInKindOf(manifest);
  if (kind !== "") return TEMPLATE_PATHS.get(kind);
  const steps = configured?.get(kindOf(manifest))?.match(/[^.[\]]+/g);
  if (steps) return steps.map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  if (valueAt(manifest, [...TEMPLATE, "spec", "containers"]) !== undefined) return TEMPLATE;
  // Operators that supply the containers themselves still take labels from `podTemplate`.
  return isObject(valueAt(manifest, POD_TEMPLATE)) ? POD_TEMPLATE : controllerOf(manifest)?.template;
}

export function containersOf(
  manifest: JsonObject,
  template = podTemplatePath(manifest),
): { path: Path; container: JsonObject }[] {
  if (!template) return [];
  return ["containers", "initContainers"]
    .flatMap((list) => placesAt(rootOf(manifest), ...template, "spec", list, "*"))
    .map(({ path, value }) => ({ path, container: value }));
}

/** Whether an accepted update restarts running pods. */
export function restartsPods(before: JsonObject, after: JsonObject): boolean {
  const changesTemplate = (): boolean => !isSame(valueAt(before, TEMPLATE), valueAt(after, TEMPLATE));
  switch (builtInKindOf(after)) {
    case "Pod":
      return !isSame(imagesOf(before), imagesOf(after));
    case "Deployment":
      return valueAt(after, ["spec", "paused"]) !== true && changesTemplate();
    case "StatefulSet":
    case "DaemonSet":
      return valueAt(after, ["spec", "updateStrategy", "type"]) !== "OnDelete" && changesTemplate();
    default:
      return false;
  }
}

export function destroysDataOnDelete(manifest: JsonObject): boolean {
  switch (builtInKindOf(manifest)) {
    case "PersistentVolumeClaim":
      return true;
    case "PersistentVolume":
      return valueAt(manifest, ["spec", "persistentVolumeReclaimPolicy"]) === "Delete";
    default:
      return deletesClaims(manifest, "whenDeleted") || ownsClaims(manifest);
  }
}

/** The claim itself, or a workload's templates for claims. */
export function claimsOf(manifest: JsonObject): JsonObject[] {
  if (builtInKindOf(manifest) === "PersistentVolumeClaim") return [manifest];
  return listAt(manifest, ["spec", "volumeClaimTemplates"]).map((claim) => objectAt(claim, []));
}

export function hasClaims(manifest: JsonObject): boolean {
  return claimsOf(manifest).length > 0;
}

function ownsClaims(manifest: JsonObject): boolean {
  const claims = controllerOf(manifest)?.claims;
  return claims !== undefined && listAt(manifest, claims.at).length > 0;
}

/** Whether an update scales a StatefulSet's pods away, and their claims with them. */
export function destroysDataOnScale(before: JsonObject, after: JsonObject): boolean {
  const [old, next] = [ordinalsOf(before), ordinalsOf(after)];
  if (!old || !next || !deletesClaims(after, "whenScaled")) return false;
  return old.end > old.start && (next.start > old.start || next.end < old.end);
}

export function deletesClaims(manifest: JsonObject, moment: "whenDeleted" | "whenScaled"): boolean {
  return (
    builtInKindOf(manifest) === "StatefulSet" &&
    listAt(manifest, ["spec", "volumeClaimTemplates"]).length > 0 &&
    valueAt(manifest, ["spec", "persistentVolumeClaimRetentionPolicy", moment]) === "Delete"
  );
}

export function ordinalsOf(manifest: JsonObject): { start: number; end: number } | undefined {
  const start = asNumber(valueAt(manifest, ["spec", "ordinals", "start"]) ?? 0);
  const end = start + asNumber(valueAt(manifest, ["spec", "replicas"]) ?? 1);
  return Number.isNaN(end) ? undefined : { start, end };
}

/** An init container has finished, unless it is a sidecar. */
function imagesOf(pod: JsonObject): JsonObject[] {
  return containersOf(pod)
    .filter(({ path, container }) => path.at(-2) === "containers" || container.restartPolicy !== undefined)
    .map(({ container }) => ({ image: container.image }));
}
