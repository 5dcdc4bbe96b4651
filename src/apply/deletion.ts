import { groupBy } from "../core/group.ts";
import type { JsonObject } from "../core/json.ts";
import { compareText, isSymbolic } from "../core/symbolic.ts";
import { groupOf, kindOf, nameOf, namespaceOf } from "../kube/manifest.ts";
import type { Operation } from "../model/plan.ts";
import { deletionOf, untouched } from "../model/plan.ts";
import type { RenderedObject } from "../model/resource.ts";
import { holdsData } from "./effects.ts";

/** Makes the change for each object of `before` that is pruned, given the objects that are new. */
export function deleter(
  before: readonly RenderedObject[],
  added: readonly RenderedObject[],
): (old: RenderedObject) => Operation {
  const byType = groupBy(added, ({ manifest }) => typeOf(manifest));
  const byName = groupBy(added, ({ manifest }) => typeOf(manifest) + nameOf(manifest));
  const open = added.filter(({ manifest }) => hasPlaceholder(manifest));
  return (old) => {
    const { manifest } = old;
    const kin = byType.get(typeOf(manifest)) ?? [];
    const rivals = holdsData(manifest, before) ? (hasPlaceholder(manifest) ? kin : open) : [];
    const twin = rivals.find((other) => mayBeSame(other.manifest, manifest));
    const successor =
      twin ?? byName.get(typeOf(manifest) + nameOf(manifest))?.[0] ?? (kin.length === 1 ? kin[0] : undefined);
    if (!twin) return { ...deletionOf(old), successor };
    const doubt = "It is deleted unless the placeholder in its name or namespace still gives the same text.";
    return { ...untouched(old, undefined), successor, action: "unknown", doubt };
  };
}

function mayBeSame(a: JsonObject, b: JsonObject): boolean {
  return (
    typeOf(a) === typeOf(b) &&
    compareText(nameOf(a), nameOf(b)) !== "different" &&
    compareText(namespaceOf(a) ?? "default", namespaceOf(b) ?? "default") !== "different"
  );
}

function hasPlaceholder(manifest: JsonObject): boolean {
  return isSymbolic(nameOf(manifest)) || isSymbolic(namespaceOf(manifest));
}

function typeOf(manifest: JsonObject): string {
  return `${groupOf(manifest)}/${kindOf(manifest)}/`;
}
