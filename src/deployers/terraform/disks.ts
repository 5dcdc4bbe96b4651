/** A workspace's disks at other providers. Their schemas are not known, so only their coming and going is certain. */
import type { JsonObject } from "../../core/json.ts";
import { code, count, listOf } from "../../core/wording.ts";
import { toJson } from "../../hcl/json.ts";
import { deepMarks } from "../../hcl/marks.ts";
import { bool, isMapping, NULL, object, string } from "../../hcl/value.ts";
import { DISK_API_VERSION, isMachineDisk } from "../../model/disk.ts";
import type { Gap } from "../../model/gap.ts";
import { subjectOf } from "../../model/naming.ts";
import { type CheckRow, deletionOf, type Operation, type Plan, untouched } from "../../model/plan.ts";
import { argumentsValue } from "../../tools/terraform/arguments.ts";
import type { Build, TerraformObject } from "../../tools/terraform/build.ts";
import { quietly } from "../../tools/terraform/faults.ts";
import { changesInPlace, isMachine, machineDeleting, staysWithOwnDisk } from "../../tools/terraform/machines.ts";
import { parameterInput } from "../../tools/terraform/providers/coder/parameter.ts";
import type { ResourceInstance } from "../../tools/terraform/resource-instance.ts";
import { tracerOf } from "../../tools/terraform/trace.ts";
import { contentOfUnchecked } from "../../tools/terraform/unchecked.ts";
import { detachmentOf } from "./disk-users.ts";
import { changeOfDropped } from "./dropped-resource.ts";
import { decidersOf, presenceOf } from "./presence.ts";

/** The operations that destroy a disk, or would. */
export function diskOperations(prior: Build | undefined, head: Build): Operation[] {
  if (!prior || prior.disks.length === 0) return [];
  const continued = new Set(head.disks.map((disk) => disk.moved()));
  const objects = head.disks.map(diskObject);
  const created = objects.filter(({ instance }) => !instance.moved());
  const dropped = prior.disks
    .filter((disk) => !continued.has(disk))
    .map((disk) => changeOfDropped(diskObject(disk), prior, { ...head, objects }, created));
  const triggered = objects.flatMap(({ instance }): Operation[] => {
    const [old, applied] = [formerDisk(instance), quietly(() => instance.applied())];
    if (!old || applied?.action !== "replace") return [];
    return [{ ...untouched(diskObject(old), undefined), action: "replace", destroys: true, trigger: applied.trigger }];
  });
  const doomed = head.disks.flatMap((disk): Operation[] => {
    const [old, machine] = [formerDisk(disk), machineDeleting(disk)];
    if (!old || !machine || machineDeleting(old)) return [];
    const cause = {
      detail: `${code(machine.name)} goes at each stop, and takes its boot disk with it.`,
      remedy: "Set `auto_delete = false` in its `boot_disk`.",
      range: machine.declaration.range,
    };
    return [{ ...deletionOf(diskObject(old)), cause }];
  });
  return [...dropped.filter(({ action }) => action !== "forget"), ...triggered, ...doomed].map((each) =>
    besideDisks(each, prior),
  );
}

/** A machine that has a further disk may keep nothing of value on its own. */
function besideDisks(operation: Operation, { disks }: Build): Operation {
  const other = disks.find(({ declaration }) => !isMachine(declaration));
  if (!other || !operation.destroys || !isMachineDisk(subjectOf(operation).manifest)) return operation;
  return {
    ...operation,
    ...{ action: "unknown", destroys: false },
    doubt: `The machine is deleted with its own disk. Whether workspaces have files there, or only on ${code(other.name)}, is not known.`,
    settledBy: "Keep the machine, at a new address with a `moved` block. If its own disk can go, allow this rule.",
  };
}

/** What it continues, unless that was a machine with nothing to lose. */
function formerDisk(disk: ResourceInstance): ResourceInstance | undefined {
  const old = disk.moved();
  return old && (!isMachine(old.declaration) || staysWithOwnDisk(old)) ? old : undefined;
}

/** The disks that stay at their address, and may yet be replaced or go unused. */
export function diskGaps({ disks }: Build): Gap[] {
  return disks.flatMap((disk): Gap[] => {
    const old = formerDisk(disk);
    const doubt = old && doubtAbout(old, disk);
    const reason = doubt ?? (old && !isMachine(disk.declaration) ? detachmentOf(old, disk) : undefined);
    if (!reason) return [];
    const remedy = !doubt
      ? "Keep using the disk where it was, or check by hand that workspaces still find their files."
      : "Check in the provider's documentation that this is done in place, or set `ignore_changes = all` in its `lifecycle` so that only new workspaces get it.";
    const inputs = contentOfUnchecked(disk);
    return [{ reason, remedy, inputs, range: disk.declaration.range, address: disk.name, mayHideObjects: false }];
  });
}

function doubtAbout(old: ResourceInstance, disk: ResourceInstance): string | undefined {
  const name = `${isMachine(disk.declaration) ? "machine" : "disk"} ${code(disk.name)}`;
  if (![presenceOf(old), ""].includes(presenceOf(disk)))
    return `Whether the ${name} still exists depends on ${decidersOf(disk)}.`;
  const applied = quietly(() => disk.applied());
  if (applied ? applied.action === "replace" : contentOfUnchecked(old) === contentOfUnchecked(disk)) return undefined;
  const edited = [...new Set([...(applied?.edits.map(({ path }) => String(path[0])) ?? []), ...unbound(old, disk)])];
  const risky = edited.filter((argument) => !isMachine(disk.declaration) || !changesInPlace(disk, argument));
  if (applied && risky.length === 0) return undefined;
  const what = risky.length > 0 ? listOf(risky.map(code)) : "what it is made from";
  return `The ${name} may be replaced, and its data lost: the change edits ${what}, and its provider is not modelled.`;
}

/** The arguments that a parameter no longer feeds. They change for every workspace that chose other than its default. */
function unbound(old: ResourceInstance, disk: ResourceInstance): string[] {
  const [before, after] = [old, disk].map((each) => quietly(() => argumentsValue(each.applied().arguments)));
  if (!isMapping(before) || !isMapping(after)) return [];
  return [...before.entries].flatMap(([argument, value]) => {
    const kept = deepMarks(after.entries.get(argument) ?? NULL).inputs;
    const isLost = (input: string): boolean => input.startsWith(parameterInput("")) && !kept.has(input);
    return [...deepMarks(value).inputs].some(isLost) ? argument : [];
  });
}

/** Says that the disks are kept only if that holds in every plan. Findings speak for the others. */
export function diskRow(head: Build, plans: readonly Plan<Operation>[]): CheckRow[] {
  const named = plans.flatMap(({ changes, gaps }) => [
    ...changes.flatMap(({ before, after, successor }) => [before, after, successor]),
    ...gaps,
  ]);
  const addresses = new Set(named.map((each) => each?.address));
  const kept = head.disks.filter((disk) => formerDisk(disk) && !addresses.has(disk.name));
  return kept.length > 0 ? [{ name: "Disks", result: `${count(kept.length, "disk")} kept` }] : [];
}

export function diskObject(instance: ResourceInstance): TerraformObject {
  const { declaration, name: address } = instance;
  const [kind = "", label = ""] = declaration.name.split(".");
  const name = quietly(() => instance.argument("name")) ?? string(label);
  const value = object([
    ["apiVersion", string(DISK_API_VERSION)],
    ["kind", string(kind)],
    ["metadata", object([["name", name]])],
    ["isMachine", bool(isMachine(declaration))],
  ]);
  return {
    address,
    instance,
    manifest: toJson(value) as JsonObject,
    location: declaration.range,
    trace: tracerOf(value),
    violations: [],
    unsendable: [],
    doubtful: [],
    isMalformed: false,
  };
}
