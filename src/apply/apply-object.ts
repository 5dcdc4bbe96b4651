import { isDeepStrictEqual } from "node:util";
import { overlap, type Path, startsWith, valueAt } from "../core/json.ts";
import { code } from "../core/wording.ts";
import { differences } from "../kube/compare.ts";
import { builtInKindOf } from "../kube/manifest.ts";
import type { UpdateContext } from "../kube/updates/update.ts";
import { neverStored, type Violation } from "../kube/violation.ts";
import type { FieldChange, Operation } from "../model/plan.ts";
import { untouched } from "../model/plan.ts";
import type { RenderedObject } from "../model/resource.ts";
import type { Server } from "./api-server.ts";
import type { ApplyPolicy } from "./policy.ts";

export function creation(after: RenderedObject, server: Server): Operation {
  const defects = server.defectsOf(after.manifest);
  const start = { ...untouched(undefined, after), defects };
  if (defects.length > 0) return { ...start, action: "rejected", outcome: undefined };
  return { ...start, action: "create", outcome: server.create(after.manifest).stored };
}

export function unchanged(before: RenderedObject | undefined, after: RenderedObject, server: Server): Operation {
  const { manifest } = after;
  return { ...untouched(before, after), defects: server.defectsOf(manifest), outcome: server.create(manifest).stored };
}

/** What applying `after` does to the object that `before` made. */
export function update(
  before: RenderedObject,
  after: RenderedObject,
  server: Server,
  { policy, context }: { readonly policy: ApplyPolicy; readonly context: UpdateContext },
): Operation {
  const fresh = unchanged(before, after, server);
  const isEdited = !isDeepStrictEqual(before.manifest, after.manifest);
  if (!isEdited && (server.earlier === server || fresh.defects.length === 0)) return fresh;
  const merge = policy.mergeOf?.(after) ?? (policy.merge === "server" ? "server" : "client");
  const { live, stored, violations } = server.api.apply(before.manifest, after.manifest, merge, context);
  const flaws = server.earlier.defectsOf(before.manifest);
  // An update may keep a value that a new object could not have, such as a former type's node port.
  // A CRD's rules may also allow an edit that they would not allow in a new resource.
  const isSpared = (defect: Violation): boolean =>
    (builtInKindOf(after.manifest) === "" ||
      isDeepStrictEqual(valueAt(before.manifest, defect.path), valueAt(after.manifest, defect.path))) &&
    !has(flaws, defect) &&
    !violations.some(({ path }) => overlap(path, defect.path));
  const start = { ...fresh, defects: fresh.defects.filter((defect) => !isSpared(defect)) };
  // What was wrong in base was never applied, so mending it is no update of that field.
  const isMended = (path: Path): boolean =>
    flaws.some(
      (flaw) => overlap(neverStored(flaw), path) && (flaw.type === "selector-mismatch" || !has(start.defects, flaw)),
    );
  const isRefusal = (violation: Violation): boolean =>
    !has(server.create(after.manifest).violations, violation) && !isMended(violation.path);
  const refusals = violations.filter(isRefusal);
  // The two have one identity, so a namespace is at most written out or left out.
  const edits = differences(live, stored).filter(({ path }) => !startsWith(path, ["metadata", "namespace"]));
  const sent = edits.map((field): FieldChange => ({ ...field, effect: isMended(field.path) ? "mended" : "update" }));
  const change = { ...start, refusals, fields: sent };
  // A flaw that base has too is taken to be one that this cluster lets pass, such as an older API version.
  const isFlawed = start.defects.some((defect) => !has(flaws, defect));
  const isRefused = refusals.some(({ uncertain }) => !uncertain);
  if (isRefused && !isFlawed && policy.forces(after)) return replacement(change);
  if (isFlawed || isRefused) return { ...change, action: "rejected", outcome: live };
  const ignored = differences(stored, start.outcome)
    .filter(({ path }) => valueAt(before.manifest, path) !== undefined && valueAt(after.manifest, path) === undefined)
    .map((field): FieldChange => ({ ...field, effect: "ignored" }));
  if (sent.length === 0) return { ...start, fields: ignored, outcome: live };
  const serverSide = ({ manifest }: RenderedObject): Violation[] =>
    policy.merge === "either" ? server.api.apply(before.manifest, manifest, "server", context).violations : [];
  const stricter = serverSide(after).filter((each) => !each.uncertain && !has(violations, each) && isRefusal(each));
  // If server-side apply refuses base itself, it is not what applies this object.
  const isClientSide = stricter.length > 0 && serverSide(before).some((each) => !each.uncertain && !has(flaws, each));
  return {
    ...change,
    action: refusals.length > 0 ? "unknown" : "update",
    fields: [...sent, ...ignored],
    serverSideRefusals: isClientSide ? [] : stricter,
    write: { live, stored },
    outcome: stored,
  };
}

/** Sending an object whole drops what the cluster has filled in, and some of that cannot be changed. */
export function refusalWhenWhole({ before, after, destroys }: Operation, sender: string): Violation | undefined {
  const key = before && { PersistentVolumeClaim: "volumeName", Job: "selector" }[builtInKindOf(before.manifest)];
  if (!key || destroys || valueAt(after?.manifest, ["spec", key])) return undefined;
  const detail = `${sender} replaces it whole, without the ${code(`spec.${key}`)} that the cluster gave it.`;
  return { type: "immutable", path: ["spec", key], detail };
}

function replacement(change: Operation): Operation {
  const forces = ({ path }: FieldChange): boolean => change.refusals.some((refusal) => overlap(refusal.path, path));
  return {
    ...change,
    destroys: true,
    action: "replace",
    refusals: [],
    fields: change.fields.map((field) => (forces(field) ? { ...field, effect: "replace" } : field)),
  };
}

function has(violations: readonly Violation[], { type, path }: Violation): boolean {
  return violations.some((other) => other.type === type && isDeepStrictEqual(other.path, path));
}
