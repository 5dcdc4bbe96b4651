/** A renamed release is one deployment that ends and another that begins. This tells which belong together. */
import { identityOf } from "../core/symbolic.ts";
import { clusterIdentity } from "../kube/identity.ts";
import { nameOf, namespaceOf } from "../kube/manifest.ts";
import { mountsOf } from "../kube/mounts.ts";
import { podTemplatePath } from "../kube/workloads.ts";
import type { Release } from "../tools/release.ts";
import { compareClusters, isMigration } from "./handovers.ts";
import type { ReleasePair } from "./plan-releases.ts";
import { imagesOf } from "./sides.ts";

/** What a deployment is recognised by. */
interface Traits {
  readonly releases: ReleasePair;
  /** Of each workload's first container. */
  readonly images: ReadonlySet<string>;
  /** The claims that it mounts. */
  readonly claims: ReadonlySet<string>;
  /** Its objects, and their names and namespaces. */
  readonly names: ReadonlySet<string>;
}

/** For each new deployment, the one with claims that it takes the place of. */
export function predecessorsAmong(all: readonly ReleasePair[]): Map<ReleasePair, ReleasePair> {
  const declared = all.filter(({ declaration }) => declaration);
  const ended = declared
    .filter(({ head }) => head.length === 0)
    .map((releases) => traitsOf(releases, releases.base[0]))
    .filter(({ claims }) => claims.size > 0);
  if (ended.length === 0) return new Map();
  const begun = declared
    .filter(({ base }) => base.length === 0)
    .map((releases) => traitsOf(releases, releases.head[0]));
  const candidates = ended
    .flatMap((from) => begun.filter((to) => isSameApplication(from, to)).map((to) => ({ from, to })))
    .map((each) => ({
      ...each,
      claims: shared(each.from.claims, each.to.claims),
      names: shared(each.from.names, each.to.names),
    }))
    .sort((a, b) => b.claims - a.claims || b.names - a.names);
  const predecessors = new Map<ReleasePair, ReleasePair>();
  const taken = new Set<Traits>();
  for (const { from, to } of candidates) {
    if (taken.has(from) || taken.has(to)) continue;
    taken.add(from).add(to);
    predecessors.set(to.releases, from.releases);
  }
  return predecessors;
}

/** Most of their images must agree, since unrelated applications often bring the same database. */
function isSameApplication(a: Traits, b: Traits): boolean {
  const common = shared(a.images, b.images);
  const all = a.images.size + b.images.size - common;
  return (
    common * 2 > all && (compareClusters(a.releases, b.releases) === "same" || isMigration(a.releases, b.releases))
  );
}

function traitsOf(releases: ReleasePair, release: Release | undefined): Traits {
  const { isOneOff } = releases.policy.base;
  const manifests = (release?.objects ?? []).flatMap((object) => (isOneOff(object) ? [] : [object.manifest]));
  const workloads = manifests.flatMap((manifest) => {
    const template = podTemplatePath(manifest);
    return template ? [{ manifest, template }] : [];
  });
  const claims = workloads.flatMap(({ manifest, template }) =>
    mountsOf(manifest, template).flatMap(({ claim }) =>
      claim ? identityOf(`${namespaceOf(manifest)}/${claim.name}`) : [],
    ),
  );
  return {
    releases,
    images: new Set(workloads.flatMap(({ manifest, template }) => imagesOf(manifest, template).slice(0, 1))),
    claims: new Set(claims),
    names: new Set(manifests.flatMap((each) => [clusterIdentity(each), nameOf(each), `${namespaceOf(each)}/`])),
  };
}

function shared(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  return [...a].filter((each) => b.has(each)).length;
}
