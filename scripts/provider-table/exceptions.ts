/** The few facts that neither the provider nor the API server can be asked for. All come from the provider's source. */
import type { ApiSchema } from "./openapi.ts";

/** Types that patch part of an object, store nothing, or take their content as one free-form value. */
export const WITHOUT_OBJECT = new Set([
  "kubernetes_annotations",
  "kubernetes_config_map_v1_data",
  "kubernetes_env",
  "kubernetes_labels",
  "kubernetes_manifest",
  "kubernetes_node_taint",
  "kubernetes_secret_v1_data",
  "kubernetes_token_request_v1",
  "kubernetes_validating_admission_policy_v1",
]);

/** Types that are not sent to the v1 of their group, and the version whose schema is nearest to theirs. */
export const OTHER_VERSIONS: Readonly<Record<string, { readonly sends: string; readonly borrows: string }>> = {
  kubernetes_certificate_signing_request: { sends: "certificates.k8s.io/v1beta1", borrows: "v1" },
  kubernetes_cron_job: { sends: "batch/v1beta1", borrows: "v1" },
  kubernetes_csi_driver: { sends: "storage.k8s.io/v1beta1", borrows: "v1" },
  kubernetes_horizontal_pod_autoscaler: { sends: "autoscaling/v1", borrows: "v2" },
  kubernetes_horizontal_pod_autoscaler_v2: { sends: "autoscaling/v2", borrows: "v2" },
  kubernetes_horizontal_pod_autoscaler_v2beta2: { sends: "autoscaling/v2beta2", borrows: "v2" },
  kubernetes_ingress: { sends: "extensions/v1beta1", borrows: "v1" },
  kubernetes_pod_disruption_budget: { sends: "policy/v1beta1", borrows: "v1" },
};

/** Fields that the provider still has and the served schemas lack, by schema name. */
export const UNSERVED_FIELDS: Readonly<Record<string, Readonly<Record<string, ApiSchema>>>> = {
  HorizontalPodAutoscalerSpec: { targetCPUUtilizationPercentage: { type: "integer" } },
  IngressSpec: { backend: { $ref: "io.k8s.api.networking.v1.IngressBackend" } },
  IngressBackend: {
    serviceName: { type: "string" },
    servicePort: { $ref: "io.k8s.apimachinery.pkg.util.intstr.IntOrString" },
  },
};

/** Names that the general rule does not match, as `Schema.hcl_name`. */
export const RENAMED: Readonly<Record<string, string>> = {
  "AzureDiskVolumeSource.data_disk_uri": "diskURI",
  "DaemonSetSpec.strategy": "updateStrategy",
  "GlusterfsPersistentVolumeSource.endpoints_name": "endpoints",
  "GlusterfsVolumeSource.endpoints_name": "endpoints",
  "RBDPersistentVolumeSource.ceph_monitors": "monitors",
  "RBDPersistentVolumeSource.rados_user": "user",
  "RBDPersistentVolumeSource.rbd_image": "image",
  "RBDPersistentVolumeSource.rbd_pool": "pool",
  "RBDVolumeSource.ceph_monitors": "monitors",
  "RBDVolumeSource.rados_user": "user",
  "RBDVolumeSource.rbd_image": "image",
  "RBDVolumeSource.rbd_pool": "pool",
  "Secret.binary_data": "data",
  "Secret.binary_data_wo": "data",
  "Secret.data_wo": "data",
  "StorageClass.storage_provisioner": "provisioner",
};

/** Blocks whose fields belong to their parent in the API. */
export const INLINED = new Set(["PersistentVolumeSpec.persistent_volume_source"]);

/** Accepted by the provider and never sent. */
export const NEVER_SENT = new Set([
  "AzureFileVolumeSource.secret_namespace",
  "LocalObjectReference.namespace",
  "Volume.ceph_fs",
  "Volume.local",
]);

/** Top-level settings of the provider's own. */
export const PROVIDER_ONLY = /^(id|timeouts|target_state|auto_approve|wait_.*|.*_wo_revision)$/;

/** The user gives these as base64 already. */
export const ALREADY_BASE64 = /^binary_data/;

/** Attributes that may not be set together with another, such as `generate_name` with `name`. */
export const RIVALS = /^(generate_name|init_container|.*_wo|.*_wo_revision)$/;

/** Optional attributes without which a type's smallest configuration is refused. */
export const NEEDED: Readonly<Record<string, string>> = {
  kubernetes_annotations: "annotations",
  kubernetes_env: "container",
};

/** Types whose content is free-form, so that no plan can be written from their schema alone. */
export const UNPROBED = new Set(["kubernetes_manifest", "kubernetes_validating_admission_policy_v1"]);
