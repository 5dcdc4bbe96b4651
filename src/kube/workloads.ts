import { type JsonObject, listAt, objectAt, type Path, valueAt } from "../core/json.ts";
import { isSymbolic } from "../core/symbolic.ts";
import { isSame } from "./compare.ts";
import { builtInKindOf } from "./manifest.ts";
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
/** Where custom resources, such as a Rollout or a Sandbox, are in the habit of keeping a pod template. */
const CUSTOM_TEMPLATE_PATHS: Path[] = [TEMPLATE, ["spec", "podTemplate"]];

/** The place that holds the pods' `metadata` and `spec`. */
export function podTemplatePath(manifest: JsonObject): Path | undefined {
  const kind = builtInKindOf(manifest);
  if (kind !== "") return TEMPLATE_PATHS.get(kind);
  return CUSTOM_TEMPLATE_PATHS.find((path) => valueAt(manifest, [...path, "spec", "containers"]) !== undefined);
}

/** Undefined when the object makes no pods. Labels that a symbol hides come back as a map with a symbolic key. */
export function podLabels(manifest: JsonObject): JsonObject | undefined {
  const template = podTemplatePath(manifest);
  if (!template) return undefined;
  const path = [...template, "metadata", "labels"];
  const hidden = path.map((_, index) => valueAt(manifest, path.slice(0, index + 1))).find(isSymbolic);
  return typeof hidden === "string" ? { [hidden]: hidden } : objectAt(manifest, path);
}

export function containersOf(manifest: JsonObject): { path: Path; container: JsonObject }[] {
  const template = podTemplatePath(manifest);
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

export function hasClaims(manifest: JsonObject): boolean {
  return (
    builtInKindOf(manifest) === "PersistentVolumeClaim" || listAt(manifest, ["spec", "volumeClaimTemplates"]).length > 0
  );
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

function deletesClaims(manifest: JsonObject, moment: string): boolean {
  return (
    builtInKindOf(manifest) === "StatefulSet" &&
    listAt(manifest, ["spec", "volumeClaimTemplates"]).length > 0 &&
    valueAt(manifest, ["spec", "persistentVolumeClaimRetentionPolicy", moment]) === "Delete"
  );
}

function ordinalsOf(manifest: JsonObject): { start: number; end: number } | undefined {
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
