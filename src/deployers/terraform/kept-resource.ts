import { holdsData } from "../../apply/effects.ts";
import { overlap } from "../../core/json.ts";
import { code } from "../../core/wording.ts";
import { clusterIdentity } from "../../kube/identity.ts";
import { nameOf } from "../../kube/manifest.ts";
import { neverStored } from "../../kube/violation.ts";
import { shownKind } from "../../model/naming.ts";
import type { Collision, FieldChange, Operation } from "../../model/plan.ts";
import { untouched } from "../../model/plan.ts";
import type { TerraformObject } from "../../tools/terraform/build.ts";
import { flagOf, lifecycleOf } from "../../tools/terraform/config.ts";
import { quietly } from "../../tools/terraform/faults.ts";
import { importIdOf } from "../../tools/terraform/imports.ts";
import { defectsOf, patch, type Server } from "./admission.ts";
import { conditionOf, decidersOf, presenceOf } from "./presence.ts";
import { planRefusalsOf } from "./raw-manifest.ts";

export interface Surroundings extends Server {
  /** The objects of the prior state. */
  readonly existing: readonly TerraformObject[];
  /** Whether `create_before_destroy` holds for it: its own, or that of a resource that depends on it. */
  createsFirst(object: TerraformObject): boolean;
}

/** What happens to an object that head declares. */
export function changeTo(after: TerraformObject, before: TerraformObject | undefined, around: Surroundings): Operation {
  const start: Operation = {
    ...untouched(before, after),
    defects: defectsOf(after, around),
    failsPlan: after.isMalformed || after.violations.length > 0 || planRefusalsOf(after, around.api).length > 0,
    condition: conditionOf(after.instance),
  };
  if (!before) return created(start, after);
  const moved = after.instance.moved()?.declaration;
  if (moved && typeName(moved.name) !== typeName(after.instance.declaration.name)) {
    return blocked(start, "move-across-types");
  }
  const fields = fieldsOf(before, after, around);
  const { trigger, action } = after.instance.applied();
  const replacing = fields.filter(({ effect }) => effect === "replace");
  const change = { ...start, fields, trigger };
  if ((trigger && action === "replace") || replacing.some(({ certain }) => certain))
    return replaced(change, before, after, around);
  if (trigger || replacing.length > 0) return { ...change, action: "unknown" };
  if (
    ![presenceOf(before.instance), ""].includes(presenceOf(after.instance)) &&
    holdsData(before.manifest, around.existing)
  ) {
    return {
      ...change,
      action: "unknown",
      doubt: `Whether it still exists depends on ${decidersOf(after.instance)}.`,
    };
  }
  return fields.length > 0 ? updated(change, before, after, around) : change;
}

function created(start: Operation, { instance, manifest }: TerraformObject): Operation {
  // Base could not be evaluated this far, so nothing is known of what changes.
  if (instance.prior()) return start;
  if (start.defects.length > 0) return { ...start, action: "rejected", outcome: undefined };
  if (!instance.evaluation.prior || !quietly(() => importIdOf(instance))) return { ...start, action: "create" };
  if (!holdsData(manifest, [])) return { ...start, action: "update" };
  return {
    ...start,
    action: "unknown",
    doubt: `It is imported, and is replaced unless ${code(instance.name)} matches it.`,
  };
}

function replaced(change: Operation, before: TerraformObject, after: TerraformObject, around: Surroundings): Operation {
  const lifecycle = lifecycleOf(after.instance.declaration);
  if (flagOf(lifecycle, "prevent_destroy")) return blocked(change, "prevent-destroy");
  const isRefused = change.defects.length > 0;
  if (around.createsFirst(after)) {
    const isNamed = nameOf(after.manifest) !== "";
    const collides = isNamed && clusterIdentity(before.manifest) === clusterIdentity(after.manifest);
    const kept = { ...change, action: "rejected", outcome: before.manifest } as const;
    if (collides || isRefused) return collides ? { ...kept, collision: withPredecessor(before) } : kept;
  }
  const outcome = isRefused ? undefined : after.manifest;
  return { ...change, destroys: true, action: isRefused ? "rejected" : "replace", outcome };
}

function withPredecessor(before: TerraformObject): Collision {
  return {
    detail: `With \`create_before_destroy\` on it or on what depends on it, the new ${shownKind(before)} is made while the old one still has the name.`,
    remedy: holdsData(before.manifest, [])
      ? "Undo the edit, or add the field to `ignore_changes`. A replacement would lose the data."
      : "Give it a name of its own; to replace it under one name, remove `create_before_destroy`.",
  };
}

function updated(change: Operation, before: TerraformObject, after: TerraformObject, server: Server): Operation {
  const sent = change.fields.filter(({ effect }) => effect === "update");
  const { refusals, write } = patch(before, after, sent, server);
  // A flaw in what the provider never sends cannot be refused.
  const sendsAll = change.fields.every(({ effect }) => effect !== "ignored");
  const isFlawed = sent.length > 0 && change.defects.some(({ path }) => sendsAll || path[0] === "metadata");
  if (isFlawed || refusals.some(({ uncertain }) => !uncertain)) {
    return { ...change, action: "rejected", refusals, outcome: before.manifest };
  }
  return {
    ...change,
    action: refusals.length > 0 ? "unknown" : "update",
    refusals,
    write,
    outcome: sent.length > 0 ? after.manifest : before.manifest,
  };
}

export function blocked(change: Operation, why: Operation["blocked"]): Operation {
  return { ...change, action: "rejected", blocked: why, failsPlan: true, outcome: change.before?.manifest };
}

/** What was wrong in base was never applied, so mending it replaces nothing. */
function fieldsOf(before: TerraformObject, after: TerraformObject, server: Server): readonly FieldChange[] {
  const flaws = defectsOf(before, server);
  const isMended = ({ path }: FieldChange): boolean =>
    flaws.some((flaw) => overlap(neverStored(flaw), path)) ||
    (before.isMalformed && !after.isMalformed && before.trace(path).shown === undefined);
  return after.instance.applied().edits.map((field) => (isMended(field) ? { ...field, effect: "mended" } : field));
}

function typeName(name: string): string | undefined {
  return name.split(".")[0];
}
