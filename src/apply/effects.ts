import type { JsonObject } from "../core/json.ts";
import { compareText } from "../core/symbolic.ts";
import { builtInKindOf, nameOf, namespaceOf } from "../kube/manifest.ts";
import type { UpdateContext } from "../kube/updates/update.ts";
import { destroysDataOnDelete, hasClaims, podTemplatePath } from "../kube/workloads.ts";
import type { Change } from "../model/plan.ts";
import type { RenderedObject } from "../model/resource.ts";

/** The part of a change that follows from the old object being destroyed. */
export function destruction(
  { manifest }: RenderedObject,
  neighbours: readonly RenderedObject[],
): Pick<Change, "destroys" | "restartsPods" | "destroysData"> {
  return {
    destroys: true,
    restartsPods: podTemplatePath(manifest) !== undefined,
    destroysData: holdsData(manifest, neighbours),
  };
}

/** Whether deleting the object deletes a volume: its own or, for a namespace, one inside it. */
export function holdsData(manifest: JsonObject, neighbours: readonly RenderedObject[]): boolean {
  if (builtInKindOf(manifest) !== "Namespace") return destroysDataOnDelete(manifest);
  const isInside = (other: JsonObject): boolean => compareText(namespaceOf(other) ?? "", nameOf(manifest)) === "same";
  return neighbours.some((other) => hasClaims(other.manifest) && isInside(other.manifest));
}

export function storageClassesIn(objects: readonly RenderedObject[]): UpdateContext {
  const isNamed = ({ manifest }: RenderedObject, name: string): boolean =>
    builtInKindOf(manifest) === "StorageClass" && nameOf(manifest) === name;
  return { storageClass: (name) => objects.find((object) => isNamed(object, name))?.manifest };
}

/** A change with nothing to it, for the rest to be spread over. */
export function untouched(before: RenderedObject | undefined, after: RenderedObject | undefined): Change {
  return {
    before,
    after,
    action: "none",
    fields: [],
    defects: [],
    refusals: [],
    destroys: false,
    restartsPods: false,
    destroysData: false,
    outcome: (after ?? before)?.manifest,
  };
}
