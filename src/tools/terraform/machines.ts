/** A virtual machine that outlives a stop keeps a workspace's files on its own disk, and so counts as a disk. */
import { compareText } from "../../core/symbolic.ts";
import { toJson } from "../../hcl/json.ts";
import { getAttribute } from "../../hcl/traverse.ts";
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
  ...["iam_instance_profile", "vpc_security_group_ids", "metadata_options"],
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
  const boot = bootDiskOf(machine);
  const bootsFromKeptDisk = boot?.attributes.has("source") && flagIn(boot, "auto_delete") === "false";
  return !goesWithStop(machine) && !bootsFromKeptDisk;
}

/** The machine that boots from this disk, goes at a stop, and deletes it then, as Google's do by default. */
export function machineDeleting(disk: ResourceInstance): ResourceInstance | undefined {
  if (!disk.declaration.name.startsWith("google_compute_")) return undefined;
  return disk.evaluation.instancesOf(isMachine).find((machine) => {
    const boot = bootDiskOf(machine);
    const source = boot?.attributes.get("source");
    if (!boot || !source || (flagIn(boot, "auto_delete") ?? "true") !== "true" || !goesWithStop(machine)) return false;
    const isNamedBy = (key: string): boolean => {
      const own = quietly(() => toJson(getAttribute(disk.value(), key)));
      return compareText(String(own), String(toJson(source))) === "same";
    };
    return ["name", "id", "self_link"].some(isNamedBy);
  });
}

function bootDiskOf(machine: ResourceInstance): Arguments | undefined {
  return quietly(() => machine.written().blocks.get("boot_disk"))?.[0];
}

export function changesInPlace(machine: ResourceInstance, argument: string): boolean {
  if (!/^user_data(_base64|_replace_on_change)?$/.test(argument)) return IN_PLACE.has(argument);
  const replaces = flagIn(machine.written(), "user_data_replace_on_change") ?? "false";
  return machine.declaration.name.startsWith("aws_instance.") && replaces === "false";
}

function flagIn({ attributes }: Arguments, name: string): string | undefined {
  const value = attributes.get(name);
  return value && String(toJson(value));
}
