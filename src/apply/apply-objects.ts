import { groupBy } from "../core/group.ts";
import type { Change } from "../model/plan.ts";
import type { RendererName } from "../model/template.ts";
import type { ManifestObject } from "../tools/manifests/manifest-object.ts";
import type { Server } from "./api-server.ts";
import { creation, unchanged, update } from "./apply-object.ts";
import { deleter } from "./deletion.ts";
import { storageClassesIn, untouched } from "./effects.ts";
import { isKept, isOneOff } from "./lifecycle.ts";

export interface Comparison {
  readonly before: readonly ManifestObject[];
  readonly after: readonly ManifestObject[];
  /** What applied `before`. */
  readonly renderer: RendererName | undefined;
  /** A part of base could not be read, so an object that it lacks may not be new. */
  readonly baseHasGaps?: boolean;
  /** The same for head, where a missing object may not be deleted. */
  readonly headHasGaps?: boolean;
}

/** Pairs objects as the cluster does, by group, kind, namespace and name. What leaves the template is pruned. */
export function changesBetween(comparison: Comparison, server: Server): Change[] {
  const { renderer, baseHasGaps, headHasGaps } = comparison;
  const [before, after] = [comparison.before.filter(isLasting), comparison.after.filter(isLasting)];
  const own = storageClassesIn([...after, ...before]);
  const context = { storageClass: (name: string) => own.storageClass(name) ?? server.elsewhere?.storageClass(name) };
  const existing = byIdentity(before, server);
  const applied = after.map((object) => {
    const namesakes = existing.get(server.identityOf(object.manifest)) ?? [];
    // Files that declare the same object are usually alternatives, each applied somewhere else.
    const old = namesakes.findLast(({ file }) => file === object.file) ?? namesakes.at(-1);
    if (old) return update(old, object, server, context);
    return baseHasGaps ? unchanged(undefined, object, server) : creation(object, server);
  });
  const remaining = byIdentity(after, server);
  const added = after.filter((object) => !existing.has(server.identityOf(object.manifest)));
  const dropped = [...existing].flatMap(([identity, namesakes]) =>
    remaining.has(identity) ? [] : namesakes.slice(-1),
  );
  const deletion = deleter(before, added);
  const hooks = comparison.after.filter((object) => !isLasting(object)).map((hook) => creation(hook, server));
  return [
    ...applied,
    ...hooks.filter(({ action }) => action === "rejected"),
    ...dropped.map((old): Change => {
      if (headHasGaps) return untouched(old, undefined);
      return isKept(old, renderer) ? { ...untouched(old, undefined), action: "forget" } : deletion(old);
    }),
  ];
}

export function isLasting({ manifest }: ManifestObject): boolean {
  return !isOneOff(manifest);
}

export function byIdentity(objects: readonly ManifestObject[], server: Server): Map<string, ManifestObject[]> {
  return groupBy(objects, ({ manifest }) => server.identityOf(manifest));
}
