import type { JsonObject } from "../core/json.ts";
import { builtInKindOf } from "./manifest.ts";
import { onePerField } from "./one-per-field.ts";
import { validateBinding, validateRole } from "./validation/access.ts";
import { validateConfigMap, validateSecret } from "./validation/config.ts";
import { validateDefinition } from "./validation/definition.ts";
import { validateCronJob, validateJob } from "./validation/jobs.ts";
import { validateMetadata } from "./validation/metadata.ts";
import { validateIngress, validateNetworkPolicy } from "./validation/network.ts";
import { validatePod } from "./validation/pod.ts";
import { validateAutoscaler, validateDisruptionBudget, validateWebhooks } from "./validation/policies.ts";
import { validateService } from "./validation/service.ts";
import { validateClaimSpec, validatePersistentVolume, validateStorageClass } from "./validation/storage.ts";
import {
  validateController,
  validateDaemonSet,
  validateDeployment,
  validateReplicationController,
  validateStatefulSet,
} from "./validation/workloads.ts";
import { type Place, rootOf } from "./values.ts";
import type { Violation } from "./violation.ts";

const VALIDATORS = new Map<string, (root: Place) => Violation[]>([
  ["ClusterRole", validateRole],
  ["ClusterRoleBinding", validateBinding],
  ["ConfigMap", validateConfigMap],
  ["CronJob", validateCronJob],
  ["CustomResourceDefinition", validateDefinition],
  ["DaemonSet", validateDaemonSet],
  ["Deployment", validateDeployment],
  ["HorizontalPodAutoscaler", validateAutoscaler],
  ["Ingress", validateIngress],
  ["Job", validateJob],
  ["MutatingWebhookConfiguration", validateWebhooks],
  ["NetworkPolicy", validateNetworkPolicy],
  ["PersistentVolume", validatePersistentVolume],
  ["PersistentVolumeClaim", validateClaimSpec],
  ["Pod", validatePod],
  ["PodDisruptionBudget", validateDisruptionBudget],
  ["ReplicaSet", validateController],
  ["ReplicationController", validateReplicationController],
  ["Role", validateRole],
  ["RoleBinding", validateBinding],
  ["Secret", validateSecret],
  ["Service", validateService],
  ["StatefulSet", validateStatefulSet],
  ["StorageClass", validateStorageClass],
  ["ValidatingWebhookConfiguration", validateWebhooks],
]);

/** What the API server's own validation refuses on create, whether or not defaults have been filled in. */
export function validateObject(manifest: JsonObject): Violation[] {
  const validate = VALIDATORS.get(builtInKindOf(manifest));
  return onePerField([...validateMetadata(manifest), ...(validate?.(rootOf(manifest)) ?? [])]);
}
