import { groupBy } from "../core/group.ts";
import type { JsonObject } from "../core/json.ts";
import type { Api, Created } from "../kube/api.ts";
import { editAt, without } from "../kube/defaults/edit.ts";
import { clusterIdentity } from "../kube/identity.ts";
import type { Violation } from "../kube/violation.ts";
import type { RenderedObject } from "../model/resource.ts";
import { type ClusterFacts, NO_FACTS } from "./cluster-facts.ts";

/** The API model, with its answers about single objects remembered: most objects are in several plans. */
export class Server {
  readonly api: Api;
  readonly facts: ClusterFacts;
  /** The same before the change, which may edit a CRD. */
  readonly earlier: Server;
  /** Whether the CRD of a custom resource is known to be there before the change. */
  readonly wasDefined: (manifest: JsonObject) => boolean;
  readonly #created = new WeakMap<JsonObject, Created>();

  constructor(
    api: Api,
    facts: ClusterFacts = NO_FACTS,
    earlier?: Server,
    wasDefined: Server["wasDefined"] = () => true,
  ) {
    this.api = api;
    this.facts = facts;
    this.earlier = earlier ?? this;
    this.wasDefined = wasDefined;
  }

  create(manifest: JsonObject): Created {
    const created = this.#created.get(manifest) ?? this.api.create(manifest);
    this.#created.set(manifest, created);
    return created;
  }

  defectsOf(manifest: JsonObject): Violation[] {
    return this.create(manifest).violations.filter(({ uncertain }) => !uncertain);
  }

  identityOf(manifest: JsonObject): string {
    const isGlobal = this.api.isClusterScoped(manifest);
    return clusterIdentity(isGlobal ? editAt(manifest, "metadata", (meta) => without(meta, "namespace")) : manifest);
  }
}

export function byIdentity<Item extends RenderedObject>(objects: readonly Item[], server: Server): Map<string, Item[]> {
  return groupBy(objects, ({ manifest }) => server.identityOf(manifest));
}
