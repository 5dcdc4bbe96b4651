import { code, count } from "../core/wording.ts";
import { hasErrors } from "../model/resource.ts";
import type { ManifestObject } from "../tools/manifests/manifest-object.ts";
import type { Server } from "./api-server.ts";
import { byIdentity, isLasting } from "./apply-objects.ts";
import { isKept } from "./lifecycle.ts";
import type { Sides } from "./plan-releases.ts";

/** What one template takes over from others, and hands on to them. */
export interface Transfer {
  readonly arrived: ManifestObject[];
  readonly left: Set<string>;
  readonly notes: string[];
}

/** An object that leaves one template and appears in another has moved, and is compared there. */
export function transfersAmong(templates: readonly Sides[], server: Server): Map<Sides, Transfer> {
  const transfers = new Map(
    templates.map((sides): [Sides, Transfer] => [sides, { arrived: [], left: new Set(), notes: [] }]),
  );
  if (templates.length < 2) return transfers;
  const leaving = new Map<string, { from: Sides; object: ManifestObject }[]>();
  for (const from of templates) {
    for (const [identity, object] of onlyIn(from, "base", server)) {
      // An upgrade deletes what leaves a chart, whoever else wants it.
      if (from.baseRenderer === "helm" && !isKept(object, "helm")) continue;
      leaving.set(identity, [...(leaving.get(identity) ?? []), { from, object }]);
    }
  }
  for (const [to, transfer] of transfers) {
    const amounts = new Map<Sides, number>();
    for (const [identity] of onlyIn(to, "head", server)) {
      const [source] = (leaving.get(identity) ?? []).toSorted((a, b) => kinship(b.from, to) - kinship(a.from, to));
      if (!source) continue;
      transfer.arrived.push(source.object);
      transfers.get(source.from)?.left.add(identity);
      amounts.set(source.from, (amounts.get(source.from) ?? 0) + 1);
    }
    for (const [from, amount] of amounts) {
      const objects = count(amount, "object");
      transfer.notes.push(`${objects} moved here from ${code(from.deployment.basePath ?? from.deployment.path)}.`);
      const caveat = "Nothing is deleted as long as both go to the same cluster, and this one does not prune first.";
      transfers.get(from)?.notes.push(`${objects} moved to ${code(to.deployment.path)}. ${caveat}`);
    }
  }
  return transfers;
}

function onlyIn(sides: Sides, side: "base" | "head", server: Server): [string, ManifestObject][] {
  const [own, other] = side === "base" ? [sides.base[0], sides.head[0]] : [sides.head[0], sides.base[0]];
  if (other && hasErrors(other)) return [];
  const others = byIdentity(other?.objects.filter(isLasting) ?? [], server);
  const objects = own?.objects.filter(isLasting) ?? [];
  return [...new Map(objects.map((object) => [server.identityOf(object.manifest), object]))].filter(
    ([identity]) => !others.has(identity),
  );
}

/** How many directory names two templates' paths share. */
function kinship(from: Sides, to: Sides): number {
  const names = new Set(to.deployment.path.split("/"));
  return from.deployment.path.split("/").filter((name) => names.has(name)).length;
}
