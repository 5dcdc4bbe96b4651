/** A workspace's disks at other providers. Their schemas are not known, so only their coming and going is certain. */
import type { JsonObject } from "../../core/json.ts";
import { code, count, listOf } from "../../core/wording.ts";
import { toJson } from "../../hcl/json.ts";
import { bool, object, string } from "../../hcl/value.ts";
import { DISK_API_VERSION, isMachineDisk } from "../../model/disk.ts";
import type { Gap } from "../../model/gap.ts";
import { subjectOf } from "../../model/naming.ts";
import { type CheckRow, type Operation, type Plan, untouched } from "../../model/plan.ts";
import type { Build, TerraformObject } from "../../tools/terraform/build.ts";
import { quietly } from "../../tools/terraform/faults.ts";
import { changesInPlace, isMachine, staysWithOwnDisk } from "../../tools/terraform/machines.ts";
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
  return [...dropped.filter(({ action }) => action !== "forget"), ...triggered].map((each) => besideDisks(each, prior));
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
  if (applied ? ["none", "replace"].includes(applied.action) : contentOfUnchecked(old) === contentOfUnchecked(disk))
    return undefined;
  const edited = [...new Set(applied?.edits.map(({ path }) => String(path[0])))];
  const risky = edited.filter((argument) => !isMachine(disk.declaration) || !changesInPlace(disk, argument));
  if (edited.length > 0 && risky.length === 0) return undefined;
  const what = risky.length > 0 ? listOf(risky.map(code)) : "what it is made from";
  return `The ${name} may be replaced, and its data lost: the change edits ${what}, and its provider is not modelled.`;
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
