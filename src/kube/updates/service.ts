import type { Path } from "../../core/json.ts";
import { isEmpty } from "../values.ts";
import type { Violation } from "../violation.ts";
import { bothAt, cannotChange, changesAt, frozen, refuseChanges, type Update } from "./update.ts";

export function updateService(update: Update): Violation[] {
  const types = bothAt(update, ["spec", "type"]);
  if (types.includes("ExternalName")) return [];
  const staysBalanced = types.every((type) => type === "LoadBalancer");
  const staysLocal = bothAt(update, ["spec", "externalTrafficPolicy"]).every((policy) => policy === "Local");
  const family = ["spec", "ipFamilies", 0];
  const isHeadless = bothAt(update, ["spec", "clusterIP"]).includes("None");
  const address = updateAllocated(update, ["spec", "clusterIP"]);
  return [
    ...(!bothAt(update, ["spec", "clusterIP"]).every(isEmpty)
      ? address
      : updateAllocated(update, ["spec", "clusterIPs", 0])),
    ...(isHeadless || bothAt(update, family).some(isEmpty) ? [] : updateAllocated(update, family)),
    ...(staysBalanced ? frozen(update, ["spec"], ["loadBalancerClass"]) : []),
    ...(staysBalanced && staysLocal ? updateAllocated(update, ["spec", "healthCheckNodePort"]) : []),
  ];
}

/** The server allocates these when they are left out, and keeps them when an update leaves them out. */
function updateAllocated(update: Update, path: Path): Violation[] {
  const [old, next] = bothAt(update, path);
  if (isEmpty(next) || next === 0) return [];
  const reason = isEmpty(old) ? " The cluster allocated one when the Service was created." : "";
  return refuseChanges(changesAt(update, path), cannotChange(update, path) + reason);
}
