/** A plan's objects as they are today, and as the apply means to leave them. */
import { groupBy } from "../core/group.ts";
import type { JsonObject, Path } from "../core/json.ts";
import { memoized, remembered } from "../core/memo.ts";
import { compareText, identityOf } from "../core/symbolic.ts";
import { clusterIdentity } from "../kube/identity.ts";
import { builtInKindOf, nameOf, namespaceOf } from "../kube/manifest.ts";
import { asText } from "../kube/values.ts";
import { containersOf } from "../kube/workloads.ts";
import type { Change, Operation } from "../model/plan.ts";
import type { RenderedObject } from "../model/resource.ts";

/** What stands for the object afterwards. One that is no longer managed, or whose edits are skipped, stays as it is. */
export function intended({ before, after, destroys, action, fields }: Operation): RenderedObject | undefined {
  if (!after) return destroys ? undefined : before;
  const isSkipped = action === "none" && fields.length > 0 && after.address === undefined;
  return isSkipped ? before : after;
}

/** The change that makes a new workload which is recognisably this one's heir. */
export function heirOf(change: Change, changes: readonly Change[]): Change | undefined {
  return remembered(heirs, change, () => heirsOf(change, changes))[0];
}

const heirs = new WeakMap<Change, Change[]>();

/** The likeliest first. */
function heirsOf({ before, podTemplate }: Change, changes: readonly Change[]): Change[] {
  if (!before) return [];
  const created = changes.filter((other) => !other.before && other.after && other.podTemplate);
  const images = imagesOf(before.manifest, podTemplate);
  const likeness = ({ after, podTemplate: template }: Change): number => {
    const manifest = after?.manifest ?? {};
    if (clusterIdentity(manifest) === clusterIdentity(before.manifest)) return 8;
    const isNamesake = compareText(nameOf(manifest), nameOf(before.manifest)) === "same";
    const runsSame = imagesOf(manifest, template)[0] === images[0];
    if (!isNamesake && !runsSame) return 0;
    return Number(isNamesake) * 2 + Number(runsSame) * 2 + Number(manifest.kind === before.manifest.kind);
  };
  const scored = created.map((other) => ({ other, score: likeness(other) })).filter(({ score }) => score > 0);
  return scored.sort((a, b) => b.score - a.score).map(({ other }) => other);
}

const claimIndex = memoized((changes: readonly Change[]) => {
  const claims = changes.filter(({ before, after }) => isClaim((before ?? after)?.manifest));
  const byName = (side: "before" | "after") =>
    groupBy(claims, (change) => identityOf(nameOf(change[side]?.manifest ?? {})));
  return { before: byName("before"), after: byName("after") };
});

/** The change of the claim that a workload names, if the plan has it on that side. */
export function claimNamed(
  name: string,
  workload: JsonObject,
  changes: readonly Change[],
  side: "before" | "after",
): Change | undefined {
  const own = namespaceOf(workload);
  return claimIndex(changes)
    [side].get(identityOf(name))
    ?.find((change) => {
      const other = namespaceOf(change[side]?.manifest ?? {});
      return own === undefined || other === undefined || compareText(own, other) !== "different";
    });
}

function isClaim(manifest: JsonObject = {}): boolean {
  return builtInKindOf(manifest) === "PersistentVolumeClaim";
}

/** Without registry and tag. */
export function imagesOf(manifest: JsonObject, template: Path | undefined): string[] {
  return containersOf(manifest, template).map(({ container }) =>
    asText(container.image)
      .replace(/^.*\//, "")
      .replace(/[:@].*/, ""),
  );
}
