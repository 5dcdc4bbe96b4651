/** The one list of what matters in Terraform. Everything else belongs to other providers, and is passed over in silence. */
import type { Call, Resource } from "./config.ts";

/** Resource types that begin like this make or change Kubernetes objects, whether or not they are modelled. */
export const KUBERNETES_PREFIXES = [
  "kubernetes_",
  "kubectl_",
  "helm_release",
  "helmfile_release",
  "k8s_",
  "kustomization_",
  "kubevirt_",
  "carvel_kapp",
  "flux_bootstrap_git",
  "argocd_application",
  "rancher2_app",
  "rancher2_namespace",
];

/** A root that sets up one of these hands it to its remote modules. */
export const KUBERNETES_PROVIDERS = ["kubernetes", "helm", "kubectl"];

/** Other `coder_` types also appear in Terraform that merely administers a Coder server. */
export const CODER_TYPES = ["coder_agent", "coder_workspace", "coder_workspace_owner", "coder_parameter"];

/** Where other providers keep a workspace's files. They matter only in a Coder template. */
export const DISK_TYPES = [
  "alicloud_disk",
  "alicloud_ecs_disk",
  "aws_ebs_volume",
  "aws_efs_file_system",
  "aws_lightsail_disk",
  "azurerm_managed_disk",
  "azurerm_storage_share",
  "civo_volume",
  "digitalocean_volume",
  "docker_volume",
  "exoscale_block_storage_volume",
  "fly_volume",
  "google_compute_disk",
  "google_compute_region_disk",
  "google_filestore_instance",
  "harvester_volume",
  "hcloud_volume",
  "ibm_is_volume",
  "incus_storage_volume",
  "incus_volume",
  "libvirt_volume",
  "linode_volume",
  "lxd_volume",
  "nomad_csi_volume",
  "nomad_dynamic_host_volume",
  "nomad_external_volume",
  "oci_core_volume",
  "openstack_blockstorage_volume_v2",
  "openstack_blockstorage_volume_v3",
  "scaleway_block_volume",
  "scaleway_instance_volume",
  "upcloud_storage",
  "vsphere_virtual_disk",
  "vultr_block_storage",
  "yandex_compute_disk",
];

/** Machines that come with a disk of their own. `machines.ts` says when one holds a workspace's files. */
export const MACHINE_TYPES = [
  "alicloud_instance",
  "aws_instance",
  "aws_lightsail_instance",
  "aws_spot_instance_request",
  "azurerm_linux_virtual_machine",
  "azurerm_virtual_machine",
  "azurerm_windows_virtual_machine",
  "civo_instance",
  "digitalocean_droplet",
  "exoscale_compute_instance",
  "google_compute_instance",
  "google_compute_instance_from_machine_image",
  "google_compute_instance_from_template",
  "hcloud_server",
  "ibm_is_instance",
  "incus_instance",
  "linode_instance",
  "lxd_container",
  "lxd_instance",
  "oci_core_instance",
  "openstack_compute_instance_v2",
  "proxmox_lxc",
  "proxmox_virtual_environment_container",
  "proxmox_virtual_environment_vm",
  "proxmox_vm_qemu",
  "scaleway_instance_server",
  "upcloud_server",
  "vsphere_virtual_machine",
  "vultr_instance",
  "yandex_compute_instance",
];

const CODER_REGISTRY =
  /^(git::)?(https:\/\/)?((\w+\.)?registry\.coder\.com\/|github\.com\/coder\/(modules|registry)\b)/;

export function isKubernetesType(type: string): boolean {
  return KUBERNETES_PREFIXES.some((prefix) => type.startsWith(prefix));
}

export function isHelmRelease(declaration: Resource | Call): boolean {
  return "type" in declaration && declaration.mode === "resource" && declaration.type === "helm_release";
}

/** Coder's own modules add apps and scripts to a workspace, and hold neither objects nor disks. */
export function isCoderRegistry(source: string): boolean {
  return CODER_REGISTRY.test(source);
}
