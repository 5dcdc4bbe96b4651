import { isObject, type Json } from "../../core/json.ts";
import type { FieldSchema } from "../schema/table.ts";

/** OpenAPI does not say where the server tells an empty string from none. It does for these, */
const KEEPS_EMPTY_TEXT = new Set([
  "CSIVolumeSource.fsType",
  "Container.restartPolicy",
  "CronJobSpec.timeZone",
  "IngressSpec.ingressClassName",
  "JobSpec.managedBy",
  "PersistentVolumeClaimSpec.storageClassName",
  "PersistentVolumeClaimSpec.volumeAttributesClassName",
  "PodDNSConfigOption.value",
  "PodSpec.runtimeClassName",
  "SeccompProfile.localhostProfile",
  "AppArmorProfile.localhostProfile",
  "PodFailurePolicyOnExitCodesRequirement.containerName",
  "PodSecurityContext.seLinuxChangePolicy",
  "ServicePort.appProtocol",
  "VolumeMount.recursiveReadOnly",
  "ServiceSpec.loadBalancerClass",
  "ServiceSpec.trafficDistribution",
  "TypedLocalObjectReference.apiGroup",
  "TypedObjectReference.apiGroup",
]);
/** and for enumerations other than these. */
const EMPTY_MEANS_DEFAULT =
  /^(?!NetworkPolicyPort).*\.(type|effect|operator|protocol|scheme|sessionAffinity|(imagePull|pull|terminationMessage|dns|restart|externalTraffic|podManagement|concurrency|persistentVolumeReclaim)Policy)$/;
/** For numbers and booleans it is the other way round: only for these are `0` and `false` the same as nothing. */
const DROPS_ZERO =
  /^(PodSpec\.host(Network|PID|IPC)|Container\.(stdin|stdinOnce|tty)|ContainerPort\.hostPort|Probe\.(?!termination).*|(?!CSIVolumeSource|AzureDisk).*\.readOnly|.*Spec\.(minReadySeconds|paused|publishNotReadyAddresses|healthCheckNodePort)|ServicePort\.(node|target)Port|StatefulSetOrdinals\.start|.*VolumeSource\.(partition|lun)|PriorityClass\.globalDefault|CustomResourceDefinitionSpec\.preserveUnknownFields)$/;

/** Whether the server stores a field of the type `owner` just as it would if the manifest had left it out. */
export function isUnset(owner: string, key: string, schema: FieldSchema, value: Json): boolean {
  if (schema.in === "list") return Array.isArray(value) && value.length === 0;
  if (schema.in === "map") return isObject(value) && Object.keys(value).length === 0;
  const name = `${owner}.${key}`;
  if (value === "" && schema.choices) return EMPTY_MEANS_DEFAULT.test(name);
  if (value === "") return schema.type === "string" ? !KEEPS_EMPTY_TEXT.has(name) : key === "targetPort";
  const isZero = schema.type === "boolean" ? value === false : schema.type.startsWith("int") && value === 0;
  return isZero && DROPS_ZERO.test(name);
}
