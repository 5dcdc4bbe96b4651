import { isDeepStrictEqual } from "node:util";
import { type Path, startsWith, valueAt } from "../core/json.ts";
import { differences } from "../kube/compare.ts";
import type { Operation } from "../model/plan.ts";
import { deletionOf, untouched } from "../model/plan.ts";
import { type ManifestObject, withManifest } from "../tools/manifests/manifest-object.ts";
import { byIdentity, type Server } from "./api-server.ts";
import { creation, refusalWhenWhole, unchanged, update } from "./apply-object.ts";
import { withOwnObjects } from "./cluster-facts.ts";
import { deleter } from "./deletion.ts";
import { holdsData } from "./effects.ts";
import { withOwnership } from "./ownership.ts";
import type { ApplyPolicy } from "./policy.ts";

const LEFT_OUT = "The chart leaves it out once it is installed, by `lookup` or the release's revision.";

export interface Comparison {
  readonly before: readonly ManifestObject[];
  readonly after: readonly ManifestObject[];
  readonly policy: ApplyPolicy;
  /** Whether an object of `before` is deleted, given that it leaves or that `uninstall` is set. */
  deletes(object: ManifestObject): boolean;
  /** Set if the whole deployment is taken down first: why. */
  readonly uninstall?: Operation["cause"];
  /** It is an install: nothing of the deployment is there when it is applied. */
  readonly isFirst?: boolean;
  /** Whether an object of `before` was made by something other than this release. */
  isForeign?(object: ManifestObject): boolean;
  /** A part of base could not be read, so an object that it lacks may not be new. */
  readonly baseHasGaps?: boolean;
  /** The same for head, where a missing object may not be deleted. */
  headMayHide?(object: ManifestObject): boolean;
}

/** Pairs objects as the cluster does, by group, kind, namespace and name. What leaves the template is pruned. */
export function changesBetween(comparison: Comparison, server: Server): Operation[] {
  const { policy, deletes, uninstall, baseHasGaps, headMayHide } = comparison;
  const isLasting = (object: ManifestObject): boolean => !policy.isOneOff(object);
  const [before, after] = [comparison.before.filter(isLasting), comparison.after.filter(isLasting)];
  const context = withOwnObjects(server.facts, [...after, ...before]);
  const existing = byIdentity(before, server);
  const applied = after.map((object) => {
    const namesakes = existing.get(server.identityOf(object.manifest)) ?? [];
    // Files that declare the same object are usually alternatives, each applied somewhere else.
    const old = namesakes.findLast(({ file }) => file === object.file) ?? namesakes.at(-1);
    if (old && uninstall && deletes(old)) return madeAgain(old, creation(object, server), uninstall);
    if (old && object.isMadeOnce && !comparison.isForeign?.(old)) return leftOut(old, object, comparison);
    if (policy.mayExist?.(object) && server.defectsOf(object.manifest).length > 0) return laidOver(old, object);
    if (old && policy.skipsUpdate?.(object)) return skipped(old, object, policy);
    if (old) return updated(old, object, server, { policy, context });
    return baseHasGaps ? unchanged(undefined, object, server) : creation(object, server);
  });
  const remaining = byIdentity(after, server);
  const added = after.filter((object) => !existing.has(server.identityOf(object.manifest)));
  const dropped = [...existing].flatMap(([identity, namesakes]) =>
    remaining.has(identity) ? [] : namesakes.slice(-1),
  );
  const deletion = deleter(before, added);
  const hooks = comparison.after.filter((object) => !isLasting(object)).map((hook) => creation(hook, server));
  const operations = [
    ...applied,
    ...hooks.filter(({ action }) => action === "rejected"),
    ...dropped.map((old): Operation => {
      if (!deletes(old)) return { ...untouched(old, undefined), action: "forget" };
      const deleted = { ...deletion(old), cause: uninstall };
      // It may have moved into the part that cannot be read, unless another object plainly takes its place.
      return headMayHide?.(old) && !deleted.successor && !uninstall ? untouched(old, undefined) : deleted;
    }),
  ];
  return policy.ownership ? withOwnership(operations, comparison, policy.ownership, server) : operations;
}

/** An update, as far as the policy lets the edit through and in the way that it sends it. */
function updated(
  old: ManifestObject,
  object: ManifestObject,
  server: Server,
  how: Parameters<typeof update>[3],
): Operation {
  const { policy } = how;
  const withheld = policy.withholds?.(old, object);
  const sent = withheld ? withManifest(object, withheld.manifest) : object;
  const isEdited = !isDeepStrictEqual(old.manifest, sent.manifest);
  const cause = isEdited && policy.recreates?.(old, sent);
  if (cause) return madeAgain(old, creation(sent, server), cause);
  const operation = update(old, sent, server, how);
  const sender = isEdited && operation.action !== "rejected" && policy.sendsWhole?.(old, sent);
  const refusal = sender && refusalWhenWhole(operation, sender);
  if (refusal)
    return { ...operation, action: "rejected", refusals: [refusal], write: undefined, outcome: old.manifest };
  if (!withheld || operation.destroys || operation.action === "rejected") return operation;
  return { ...operation, fields: [...operation.fields, ...ignoredFields(sent, object)], cause: withheld.cause };
}

function ignoredFields(before: ManifestObject, after: ManifestObject): Operation["fields"] {
  return differences(before.manifest, after.manifest).map((field) => ({ ...field, effect: "ignored" }));
}

function laidOver(before: ManifestObject | undefined, after: ManifestObject): Operation {
  if (isDeepStrictEqual(before?.manifest, after.manifest)) return untouched(before, after);
  const doubt = "It is not a whole object, so it is accepted only if something else has made one of that name.";
  return { ...untouched(before, after), action: "unknown", doubt };
}

function skipped(before: ManifestObject, after: ManifestObject, { ownership }: ApplyPolicy): Operation {
  const fields = ignoredFields(before, after);
  const cause = ownership?.excludes(after)
    ? {
        detail: "An upgrade does not apply what is in a chart's `crds` directory.",
        remedy: "Apply the new CRD yourself before the upgrade. With Flux, set `upgrade.crds: CreateReplace`.",
      }
    : {
        detail: "It is marked to be created once and never updated.",
        remedy: "Undo the edit, or make it on the live object.",
      };
  return { ...untouched(before, after), fields, cause, outcome: before.manifest };
}

/** What an upgrade does to an object that its chart makes only once, unless it is marked to be kept. */
export function deletionOnceMade(before: ManifestObject, after: ManifestObject): Operation {
  const remedy = "Render it always, or first release a version that annotates it with `helm.sh/resource-policy: keep`.";
  return { ...deletionOf(before), cause: { detail: LEFT_OUT, remedy, range: after.location } };
}

function leftOut(before: ManifestObject, after: ManifestObject, comparison: Comparison): Operation {
  // What base leaves out too has usually gone long ago. Only data is worth a word at every change.
  const isThere = !before.isMadeOnce || holdsData(before.manifest, comparison.before);
  if (isThere && comparison.deletes(before)) return deletionOnceMade(before, after);
  // A random value differs between any two renders, and labels with every version of the chart.
  const isIncidental = (path: Path): boolean =>
    startsWith(path, ["metadata", "labels"]) ||
    (after.trace(path).inputs.has("build") && valueAt(before.manifest, path) !== undefined);
  const fields = ignoredFields(before, after).filter(({ path }) => !isIncidental(path));
  const cause = { detail: LEFT_OUT, remedy: "Render it always, or make the edit on the live object." };
  return { ...untouched(before, after), fields, cause, outcome: before.manifest };
}

function madeAgain(before: ManifestObject, created: Operation, cause: Operation["cause"]): Operation {
  return {
    ...created,
    before,
    destroys: true,
    cause,
    action: created.action === "create" ? "replace" : created.action,
  };
}
