import { field, type Json, type JsonObject, listAt, objectAt, valueAt } from "../core/json.ts";
import { code, count } from "../core/wording.ts";
import { groupOf, kindOf, nameOf, namespaceOf } from "../kube/manifest.ts";
import { serviceOf } from "../kube/selecting/pods.ts";
import { isEmpty } from "../kube/values.ts";
import type { LiveCluster } from "../model/live-cluster.ts";
import type { Trace } from "../model/resource.ts";
import { fits, showPattern } from "./pattern.ts";
import { controllerOf, type Match, recognise } from "./recognise.ts";
import { NAME, type Wanted, wantedOf } from "./wanted.ts";

export interface Search {
  readonly wanted: Wanted;
  readonly matches: readonly Match[];
  /** Why something was not compared. */
  readonly notes: readonly string[];
}

/** Reading a Secret's labels would take the right to read its values. */
export function isCompared({ object: { manifest }, places }: Wanted): boolean {
  return (
    kindOf(manifest) !== "Secret" &&
    (serviceOf(withService(manifest)) !== undefined ||
      places.some(({ name, path }) => name === "selector" || !isEmpty(valueAt(manifest, path))))
  );
}

/** The live objects that a rendered one may have made, and the Services that their controller keeps for them. */
export async function search(wanted: Wanted, cluster: LiveCluster): Promise<Search> {
  const { manifest } = wanted.object;
  const title = code(`${kindOf(manifest)}/${showPattern(wanted.patternAt(NAME))}`);
  const listing = await cluster.list({ group: groupOf(manifest), kind: kindOf(manifest) }, wanted.scope);
  if (!listing) return { wanted, matches: [], notes: [`The cluster does not serve the kind of ${title}.`] };
  const own = listing.flatMap((live) => recognise(wanted, live) ?? []);
  if (own.length === 0) {
    const alike = listing.filter((live) => fits(wanted.patternAt(NAME), nameOf(live)) && !controllerOf(live)).length;
    const doubt = `Nothing is recognised as ${title}: ${count(alike, "object")} with such a name, but not its labels.`;
    return { wanted, matches: [], notes: [alike > 0 ? doubt : `${title} is not in the cluster.`] };
  }
  const services = await Promise.all(own.map((match) => ownedService(match, cluster)));
  return {
    wanted,
    matches: [...own, ...services.flatMap((each) => (typeof each === "object" ? [each] : []))],
    notes: services.filter((each) => typeof each === "string"),
  };
}

/** A match, or a note. A Service that is no longer asked for is still repaired while it is owned. */
async function ownedService(owner: Match, cluster: LiveCluster): Promise<Match | string | undefined> {
  const { wanted, live, likeness } = owner;
  const manifest = serviceOf(withService(live));
  if (!manifest) return undefined;
  const services = await cluster.list({ group: "", kind: "Service" }, { namespace: namespaceOf(live) });
  const service = services?.find((each) => nameOf(each) === nameOf(live));
  const isOwner = (reference: Json): boolean =>
    field(reference, "kind") === kindOf(live) && field(reference, "name") === nameOf(live);
  const isOwned = listAt(service, ["metadata", "ownerReferences"]).some(isOwner);
  if (!isOwned && !serviceOf(wanted.object.manifest)) return undefined;
  const title = code(`${kindOf(live)}/${nameOf(live)}`);
  if (!service) return `The Service of ${title} is not in the cluster.`;
  if (!isOwned && controllerOf(service)) return `The Service with the name of ${title} has another owner.`;
  const trace = (): Trace => ({ origin: undefined, shown: undefined, inputs: new Set(), sensitive: false });
  const source = { template: wanted.template, namespace: undefined, podTemplates: new Map(), isFree: () => false };
  const made = wantedOf({ manifest, location: wanted.object.location, trace }, source);
  return { wanted: made, live: service, likeness, ids: new Map(), bindings: () => new Map() };
}

function withService(manifest: JsonObject): JsonObject {
  return { ...manifest, spec: { ...objectAt(manifest, ["spec"]), service: true } };
}
