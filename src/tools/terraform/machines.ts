/** A virtual machine that outlives a stop keeps a workspace's files on its own disk, and so counts as a disk. */
import { toJson } from "../../hcl/json.ts";
import type { Arguments } from "./arguments.ts";
import type { Call, Resource } from "./config.ts";
import { quietly } from "./faults.ts";
import { MACHINE_TYPES } from "./guarded-types.ts";
import { goesWithStop } from "./providers/coder/stop.ts";
import type { ResourceInstance } from "./resource-instance.ts";

/** Arguments that the providers which have them change without making a new machine. */
const IN_PLACE = new Set([
  ...["tags", "volume_tags", "labels", "metadata", "description", "config", "timeouts", "monitoring"],
  ...["instance_type", "machine_type", "server_type", "size", "vm_size", "flavor_name", "flavor_id", "shape_config"],
  ...["cpu", "cores", "num_cpus", "memory", "limits", "allow_stopping_for_update", "service_account"],
  ...["desired_status", "power_state", "running", "started", "deletion_protection", "disable_api_termination"],
  ...["iam_instance_profile", "vpc_security_group_ids", "metadata_options", "user_data_replace_on_change"],
]);

export function isMachine(declaration: Resource | Call): boolean {
  return "type" in declaration && declaration.mode === "resource" && MACHINE_TYPES.includes(declaration.type);
}

/** One that a stop deletes has no files to lose, unless it was made by a version in which it stayed. */
export function isOwnDisk(machine: ResourceInstance): boolean {
  const old = machine.moved();
  return staysWithOwnDisk(machine) || (old !== undefined && staysWithOwnDisk(old));
}

export function staysWithOwnDisk(machine: ResourceInstance): boolean {
  const [boot] = quietly(() => machine.written().blocks.get("boot_disk")) ?? [];
  const bootsFromKeptDisk = boot?.attributes.has("source") && flagIn(boot, "auto_delete") === "false";
  return !goesWithStop(machine) && !bootsFromKeptDisk;
}

export function changesInPlace(machine: ResourceInstance, argument: string): boolean {
  if (!/^user_data(_base64)?$/.test(argument)) return IN_PLACE.has(argument);
  const replaces = flagIn(machine.written(), "user_data_replace_on_change") ?? "false";
  return machine.declaration.name.startsWith("aws_instance.") && replaces === "false";
}

function flagIn({ attributes }: Arguments, name: string): string | undefined {
  const value = attributes.get(name);
  return value && String(toJson(value));
}
