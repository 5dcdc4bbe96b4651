import type { JsonObject } from "../core/json.ts";

/**
 * Another provider's disk, such as a `docker_volume`, is no Kubernetes object. When a plan destroys one, it is listed
 * under this API version, with its resource type as its kind, so that it has the effects that a claim has.
 */
export const DISK_API_VERSION = "disks.template-guard/v1";

/** Whether it stands for a virtual machine that is its own disk. */
export function isMachineDisk(manifest: JsonObject): boolean {
  return isDisk(manifest) && manifest.isMachine === true;
}

export function isDisk(manifest: JsonObject): boolean {
  return manifest.apiVersion === DISK_API_VERSION;
}
