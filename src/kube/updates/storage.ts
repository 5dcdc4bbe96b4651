import { valueAt } from "../../core/json.ts";
import { isSymbolic } from "../../core/symbolic.ts";
import { compareQuantities } from "../quantity.ts";
import { asText, isEmpty } from "../values.ts";
import type { Violation } from "../violation.ts";
import {
  bothAt,
  cannotChange,
  changesAt,
  clearest,
  frozen,
  outside,
  refuseChanges,
  specFieldsExcept,
  type Update,
} from "./update.ts";

const SIZE = ["spec", "resources", "requests", "storage"];
/** A cluster fills these in when a claim leaves them out. */
const ASSIGNED = ["storageClassName", "volumeName"];
const VOLUME_MUTABLE = [
  "accessModes",
  "capacity",
  "claimRef",
  "mountOptions",
  "nodeAffinity",
  "persistentVolumeReclaimPolicy",
  "storageClassName",
  "volumeAttributesClassName",
];

/** The claim is taken to be bound, as one in use is. */
export function updateClaim(update: Update): Violation[] {
  const resources = outside(changesAt(update, ["spec", "resources"]), [SIZE]);
  return [
    ...frozen(update, ["spec"], specFieldsExcept(update, [...ASSIGNED, "resources", "volumeAttributesClassName"])),
    ...frozen(update, ["metadata", "annotations"], ["volume.beta.kubernetes.io/storage-class"]),
    ...refuseChanges(clearest(resources), "Of a claim's `resources`, only the requested storage can be changed."),
    ...ASSIGNED.flatMap((key) => updateAssigned(update, key)),
    ...updateSize(update),
  ];
}

export function updatePersistentVolume(update: Update): Violation[] {
  const hasAffinity = !isEmpty(valueAt(update.live, ["spec", "nodeAffinity"]));
  const fields = specFieldsExcept(update, [...VOLUME_MUTABLE, "csi"]);
  const expandSecret = ["spec", "csi", "controllerExpandSecretRef"];
  const source = outside(changesAt(update, ["spec", "csi"]), valueAt(update.live, expandSecret) ? [] : [expandSecret]);
  return [
    ...frozen(update, ["spec"], hasAffinity ? [...fields, "nodeAffinity"] : fields),
    ...refuseChanges(clearest(source), cannotChange(update, ["spec", "csi"])),
  ];
}

function updateAssigned(update: Update, key: string): Violation[] {
  const path = ["spec", key];
  const [old, next] = bothAt(update, path);
  if (old !== undefined || next === undefined) return frozen(update, ["spec"], [key]);
  const detail = `${cannotChange(update, path)} This is accepted only if the cluster gave the claim that very value.`;
  return refuseChanges([{ path, certain: false }], detail);
}

function updateSize(update: Update): Violation[] {
  const changes = changesAt(update, SIZE);
  const [old, next] = bothAt(update, SIZE);
  if (changes.length === 0 || next === undefined) return [];
  if (isSymbolic(old) || isSymbolic(next)) {
    return refuseChanges([{ path: SIZE, certain: false }], "A claim cannot shrink.");
  }
  if (compareQuantities(asText(next), asText(old)) === -1) return refuseChanges(changes, "A claim cannot shrink.");
  if (valueAt(update.live, ["spec", "storageClassName"]) === "")
    return refuseChanges(changes, "This claim cannot grow, since it has no StorageClass.");
  if (!forbidsExpansion(update)) return [];
  return refuseChanges(changes, "This claim cannot grow, since its StorageClass does not set `allowVolumeExpansion`.");
}

function forbidsExpansion({ live, context }: Update): boolean {
  const name = valueAt(live, ["spec", "storageClassName"]);
  const storageClass = typeof name === "string" ? context?.storageClass(name) : undefined;
  return storageClass !== undefined && !storageClass.allowVolumeExpansion;
}
