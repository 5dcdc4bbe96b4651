import { type JsonObject, stringAt } from "../core/json.ts";

const CLUSTER_SCOPED = new Set([
  "APIService",
  "CSIDriver",
  "CSINode",
  "CertificateSigningRequest",
  "ClusterRole",
  "ClusterRoleBinding",
  "ClusterTrustBundle",
  "ComponentStatus",
  "CustomResourceDefinition",
  "DeviceClass",
  "FlowSchema",
  "IPAddress",
  "IngressClass",
  "MutatingAdmissionPolicy",
  "MutatingAdmissionPolicyBinding",
  "MutatingWebhookConfiguration",
  "Namespace",
  "Node",
  "PersistentVolume",
  "PodSecurityPolicy",
  "PriorityClass",
  "PriorityLevelConfiguration",
  "ResourceSlice",
  "RuntimeClass",
  "ServiceCIDR",
  "StorageClass",
  "ValidatingAdmissionPolicy",
  "ValidatingAdmissionPolicyBinding",
  "ValidatingWebhookConfiguration",
  "VolumeAttachment",
  "VolumeAttributesClass",
]);

/** Listed one by one, since custom resources such as the Gateway API's also end in `k8s.io`. */
const DOTTED_BUILT_IN_GROUP =
  /^(admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage)\.k8s\.io$/;

export function kindOf(manifest: JsonObject): string {
  return stringAt(manifest, ["kind"]) ?? "";
}

export function nameOf(manifest: JsonObject): string {
  return stringAt(manifest, ["metadata", "name"]) ?? "";
}

export function namespaceOf(manifest: JsonObject): string | undefined {
  return stringAt(manifest, ["metadata", "namespace"]) || undefined;
}

export function apiVersionOf(manifest: JsonObject): string {
  return stringAt(manifest, ["apiVersion"]) ?? "";
}

/** Empty for the core group. */
export function groupOf(manifest: JsonObject): string {
  const apiVersion = apiVersionOf(manifest);
  return apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));
}

/** The kind if Kubernetes itself defines it, and otherwise empty: Knative's Service is not a Service. */
export function builtInKindOf(manifest: JsonObject): string {
  const group = groupOf(manifest);
  return !group.includes(".") || DOTTED_BUILT_IN_GROUP.test(group) ? kindOf(manifest) : "";
}

/** Only a CRD knows the scope of a custom resource, so this is false for all of them. */
export function isClusterScoped(manifest: JsonObject): boolean {
  return CLUSTER_SCOPED.has(builtInKindOf(manifest));
}
