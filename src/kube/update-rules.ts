import type { JsonObject, Path } from "../core/json.ts";
import { isSymbolic } from "../core/symbolic.ts";
import { builtInKindOf, kindOf } from "./manifest.ts";
import { onePerField } from "./one-per-field.ts";
import { controllerOf } from "./selecting/controllers.ts";
import { updateDefinition } from "./updates/definition.ts";
import { updatePod } from "./updates/pod.ts";
import { updateService } from "./updates/service.ts";
import { updateClaim, updatePersistentVolume } from "./updates/storage.ts";
import {
  cannotChange,
  changesAt,
  clearest,
  frozen,
  refuseChanges,
  type Update,
  type UpdateContext,
} from "./updates/update.ts";
import { updateJob, updateSelector, updateStatefulSet } from "./updates/workloads.ts";
import type { Violation } from "./violation.ts";

type UpdateRule = (update: Update) => Violation[];

const RULES = new Map<string, UpdateRule>([
  ["CSIDriver", freezes(["spec"], "attachRequired", "volumeLifecycleModes")],
  ["ClusterRoleBinding", freezes([], "roleRef")],
  ["ConfigMap", updateData],
  ["CustomResourceDefinition", updateDefinition],
  ["DaemonSet", updateSelector],
  ["Deployment", updateSelector],
  ["EndpointSlice", freezes([], "addressType")],
  ["IngressClass", freezes(["spec"], "controller")],
  ["Job", updateJob],
  ["PersistentVolume", updatePersistentVolume],
  ["PersistentVolumeClaim", updateClaim],
  ["Pod", updatePod],
  ["PriorityClass", freezes([], "value", "preemptionPolicy")],
  ["ReplicaSet", updateSelector],
  ["ResourceClaim", freezes([], "spec")],
  ["ResourceClaimTemplate", freezes([], "spec")],
  ["ResourceQuota", freezes(["spec"], "scopes")],
  ["RoleBinding", freezes([], "roleRef")],
  ["RuntimeClass", freezes([], "handler")],
  ["Secret", (update) => [...frozen(update, [], ["type"]), ...updateData(update)]],
  ["Service", updateService],
  ["StatefulSet", updateStatefulSet],
  ["StorageClass", freezes([], "provisioner", "parameters", "reclaimPolicy", "volumeBindingMode")],
  ["VolumeAttributesClass", freezes([], "driverName", "parameters")],
]);

/** What the API server refuses when `next` replaces `live`, both as stored. */
export function validateUpdate(live: JsonObject, next: JsonObject, context?: UpdateContext): Violation[] {
  return onePerField((RULES.get(builtInKindOf(next)) ?? updateOwnedClaims)({ live, next, context }));
}

function updateOwnedClaims(update: Update): Violation[] {
  const claims = controllerOf(update.next)?.claims;
  if (!claims || claims.frozenIn !== update.next.apiVersion) return [];
  return refuseChanges(clearest(changesAt(update, claims.at)), cannotChange(update, claims.at));
}

function freezes(parent: Path, ...keys: string[]): UpdateRule {
  return (update) => frozen(update, parent, keys);
}

function updateData(update: Update): Violation[] {
  const { immutable } = update.live;
  if (immutable !== true && !isSymbolic(immutable)) return [];
  const changes = ["data", "binaryData", "stringData", "immutable"].flatMap((key) =>
    clearest(changesAt(update, [key])),
  );
  return refuseChanges(
    changes.map(({ path, certain }) => ({ path, certain: certain && immutable === true })),
    `This ${kindOf(update.next)} is marked \`immutable\`, so neither its data nor that mark can be changed.`,
  );
}
