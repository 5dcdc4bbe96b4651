import { listAt, valueAt } from "../../core/json.ts";
import { subdomainProblem } from "../names.ts";
import { compareQuantities } from "../quantity.ts";
import { asText, isGiven, isLiteral, type Place, placesAt } from "../values.ts";
import type { Violation } from "../violation.ts";
import { oneOf, refuseIf, required, showChoices, spelled } from "./checks.ts";
import { validateSelector } from "./metadata.ts";

const ACCESS_MODES = ["ReadWriteOnce", "ReadOnlyMany", "ReadWriteMany", "ReadWriteOncePod"];

/** For a claim, or a template of one. */
export function validateClaimSpec(claim: Place): Violation[] {
  return [
    ...validateVolumeSpec(claim, ["spec", "resources", "requests", "storage"]),
    ...validateSelector(claim, "spec", "selector"),
  ];
}

export function validatePersistentVolume(root: Place): Violation[] {
  return [
    ...validateVolumeSpec(root, ["spec", "capacity", "storage"]),
    ...(isGiven(valueAt(root.value, ["spec", "local"])) ? required(root, "spec", "nodeAffinity") : []),
  ];
}

export function validateStorageClass(root: Place): Violation[] {
  return [
    ...required(root, "provisioner"),
    ...oneOf(root, "reclaimPolicy", ["Delete", "Retain"]),
    ...oneOf(root, "volumeBindingMode", ["Immediate", "WaitForFirstConsumer"]),
  ];
}

function validateVolumeSpec(owner: Place, sizePath: string[]): Violation[] {
  const sign = compareQuantities(asText(valueAt(owner.value, sizePath)), 0);
  return [
    ...required(owner, "spec", "accessModes"),
    ...required(owner, ...sizePath),
    ...refuseIf(sign !== undefined && sign <= 0, owner, sizePath, "The size must be greater than zero."),
    ...placesAt(owner, "spec").flatMap((spec) => [
      ...validateAccessModes(spec),
      ...oneOf(spec, "volumeMode", ["Filesystem", "Block"]),
      ...spelled(spec, "storageClassName", subdomainProblem),
    ]),
  ];
}

function validateAccessModes(spec: Place): Violation[] {
  const modes = listAt(spec.value, ["accessModes"]);
  const isMixed = modes.includes("ReadWriteOncePod") && new Set(modes.filter(isLiteral)).size > 1;
  const detail = `An access mode must be ${showChoices(ACCESS_MODES)}.`;
  return [
    ...modes.flatMap((mode, index) =>
      refuseIf(isLiteral(mode) && !ACCESS_MODES.includes(mode), spec, ["accessModes", index], detail),
    ),
    ...refuseIf(isMixed, spec, ["accessModes"], "The mode `ReadWriteOncePod` cannot be combined with another."),
  ];
}
