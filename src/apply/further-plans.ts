/** The plans beside a release's update: a first install elsewhere, and what is bound to happen to it later. */
import { differences } from "../kube/compare.ts";
import { editAt } from "../kube/defaults/edit.ts";
import { nameOf } from "../kube/manifest.ts";
import { sharedStart } from "../kube/names.ts";
import { NEXT_UPGRADE, type Operation, type Plan, type Scenario } from "../model/plan.ts";
import { hasErrors, type RenderedObject } from "../model/resource.ts";
import type { ManifestObject } from "../tools/manifests/manifest-object.ts";
import type { Later, Release } from "../tools/release.ts";
import type { Server } from "./api-server.ts";
import { creation, unchanged, update } from "./apply-object.ts";
import { changesBetween, deletionOnceMade } from "./apply-objects.ts";
import { withOwnObjects } from "./cluster-facts.ts";
import type { AppliedObject, ApplyPolicy } from "./policy.ts";

const ANEW: Scenario = { id: "anew", kind: "event", phrase: "wherever it does not exist yet", unusual: true };

/** The objects whose update passes with a value that a new one could not have. */
export function anew(plan: Plan<Operation> | undefined, server: Server): Plan<Operation>[] {
  const spared = (plan?.changes ?? []).flatMap(({ after, defects }) =>
    after && server.defectsOf(after.manifest).length > defects.length ? creation(after, server) : [],
  );
  return spared.length > 0 ? [planOf(ANEW, spared)] : [];
}

/** A new object that its chart makes only once is created now, and may be deleted the next time. */
export function nextUpgrade(plan: Plan<Operation> | undefined, policy: ApplyPolicy): Plan<Operation>[] {
  const deletions = (plan?.changes ?? []).flatMap(({ action, after }) => {
    const object = after as ManifestObject | undefined;
    return action === "create" && object?.isMadeOnce && policy.prunes(object) ? deletionOnceMade(object, object) : [];
  });
  return deletions.length > 0 ? [planOf(NEXT_UPGRADE, deletions)] : [];
}

export function eventsOf(
  release: Release,
  { id, kind, phrase }: Scenario,
  server: Server,
  policy: ApplyPolicy,
): Plan<Operation>[] {
  const events = release.later.map((later) => {
    const own = kind === "update" ? later : { id: `${later.id}, ${id}`, phrase: `${later.phrase}, ${phrase}` };
    return planOf({ id: own.id, kind: "event", phrase: own.phrase }, changesOf(later, server, policy));
  });
  if (kind !== "update") return events;
  if (release.upgraded) events.push(laterUpgrade(release, release.upgraded, server, policy));
  if (!policy.uninstalledWhen) return events;
  const { scenario, cause } = policy.uninstalledWhen;
  const deletes = (object: AppliedObject): boolean => policy.removes?.(object) ?? false;
  const comparison = { policy, deletes, before: release.objects, after: [], uninstall: cause };
  return [...events, planOf(scenario, changesBetween(comparison, server))];
}

function laterUpgrade(
  { objects: before }: Release,
  { scenario, release }: NonNullable<Release["upgraded"]>,
  server: Server,
  policy: ApplyPolicy,
): Plan<Operation> {
  if (hasErrors(release)) return { ...planOf(scenario, []), problems: release.problems };
  const cause = { detail: "The values that it gets then leave it out.", remedy: "Render it with those values too." };
  const changes = changesBetween({ policy, deletes: policy.prunes, before, after: release.objects }, server);
  return planOf(
    scenario,
    changes.map((change) => (change.action === "delete" ? { ...change, cause } : change)),
  );
}

/** Here an object is followed through a change of its name. */
function changesOf({ pairs }: Later, server: Server, policy: ApplyPolicy): Operation[] {
  const context = withOwnObjects(
    server.facts,
    pairs.map(([before]) => before),
  );
  return pairs
    .filter(([before]) => !policy.isOneOff(before))
    .map(([before, after]): Operation => {
      if (server.identityOf(before.manifest) === server.identityOf(after.manifest)) {
        return update(before, after, server, { policy, context });
      }
      const fields = differences(before.manifest, after.manifest).map(({ path, certain }) => {
        const isIdentity = path[0] === "metadata" && (path[1] === "name" || path[1] === "namespace");
        return { path, certain, effect: isIdentity ? ("replace" as const) : ("update" as const) };
      });
      const renamed = { ...unchanged(before, after, server), after: underStem(before, after) };
      return { ...renamed, destroys: true, action: "replace", fields };
    });
}

/** Named by the part of its name that stays, so that the same object is recognised in base and in head. */
function underStem(before: RenderedObject, after: RenderedObject): RenderedObject {
  const name = sharedStart(nameOf(before.manifest), nameOf(after.manifest));
  return {
    manifest: editAt(after.manifest, "metadata", (metadata) => ({ ...metadata, name })),
    trace: after.trace,
    get location() {
      return after.location;
    },
  };
}

export function planOf(scenario: Scenario, changes: readonly Operation[]): Plan<Operation> {
  return { scenario, applier: "kubectl", changes, problems: [], gaps: [] };
}
