import { compareText } from "../core/symbolic.ts";
import { code, count } from "../core/wording.ts";
import { deploymentLabel } from "../model/deployment.ts";
import type { Cause } from "../model/plan.ts";
import { hasErrors, type RenderedObject } from "../model/resource.ts";
import type { ManifestObject } from "../tools/manifests/manifest-object.ts";
import { byIdentity, type Server } from "./api-server.ts";
import { compareClusters, doubtAbout, isMigration, raceFor } from "./handovers.ts";
import type { ReleasePair } from "./plan-releases.ts";
import { isDeleted } from "./plan-releases.ts";
import type { ApplyPolicy } from "./policy.ts";
import { predecessorsAmong } from "./predecessors.ts";

/** What one template takes over from others, and hands on to them. */
export interface Transfer {
  readonly arrived: ManifestObject[];
  /** Those of `arrived` that were certainly no part of the same Helm release. */
  readonly foreign: Set<ManifestObject>;
  /** Those of `arrived` that may be pruned first, and why. */
  readonly raced: Map<RenderedObject, Cause>;
  readonly left: Set<string>;
  readonly notes: string[];
  /** It takes over a Helm release that another deployer installed. */
  continuesRelease?: boolean;
  /** The deployment that it takes the place of, and those objects of that one which move nowhere. */
  predecessor?: { readonly releases: ReleasePair; readonly objects: readonly ManifestObject[] };
}

export const NO_TRANSFER: Transfer = noTransfer();

function noTransfer(): Transfer {
  return { arrived: [], foreign: new Set(), raced: new Map(), left: new Set(), notes: [] };
}

/** An object that leaves one template and appears in another has moved, and is compared there. */
export function transfersAmong(templates: readonly ReleasePair[], server: Server): Map<ReleasePair, Transfer> {
  const transfers = new Map(templates.map((releases): [ReleasePair, Transfer] => [releases, noTransfer()]));
  if (templates.length < 2) return transfers;
  const leaving = new Map<string, { from: ReleasePair; object: ManifestObject }[]>();
  for (const from of templates) {
    for (const [identity, object] of onlyIn(from, "base", server)) {
      if (isDeleted(from, object) && (from.ending || !from.policy.base.handsOver)) continue;
      leaving.set(identity, [...(leaving.get(identity) ?? []), { from, object }]);
    }
  }
  for (const [to, transfer] of transfers) {
    const amounts = new Map<ReleasePair, number>();
    const earlier = templates.find((from) => isSameRelease(from, to));
    transfer.continuesRelease = earlier !== undefined;
    // An upgrade also deletes what the release had, and no longer has.
    const wanted = new Map([...onlyIn(to, "head", server), ...(earlier ? onlyIn(earlier, "base", server) : [])]);
    for (const identity of wanted.keys()) {
      const [source] = (leaving.get(identity) ?? [])
        .filter(({ from, object }) => mayArrive(object, from, to))
        .toSorted((a, b) => kinship(b.from, to) - kinship(a.from, to));
      if (!source) continue;
      transfer.arrived.push(source.object);
      if (!mayShareRelease(source.from.policy.base, to.policy.head)) transfer.foreign.add(source.object);
      if (raceFor(source.object, source.from, to) === "open")
        transfer.raced.set(source.object, doubtAbout("It", source.from, to));
      transfers.get(source.from)?.left.add(identity);
      amounts.set(source.from, (amounts.get(source.from) ?? 0) + 1);
    }
    for (const [from, amount] of amounts) {
      const objects = count(amount, "object");
      transfer.notes.push(
        `${objects} moved here from ${code(deploymentLabel({ ...from.deployment, path: from.deployment.basePath ?? from.deployment.path }))}.`,
      );
      const caveat = "Nothing is deleted as long as both go to the same cluster, and this one does not prune first.";
      transfers.get(from)?.notes.push(`${objects} moved to ${code(deploymentLabel(to.deployment))}. ${caveat}`);
    }
  }
  for (const [to, releases] of predecessorsAmong(templates)) {
    const [transfer, left] = [transfers.get(to), transfers.get(releases)?.left];
    const objects = onlyIn(releases, "base", server).flatMap(([identity, each]) => (left?.has(identity) ? [] : each));
    if (transfer) transfer.predecessor = { releases, objects };
  }
  return transfers;
}

function onlyIn(releases: ReleasePair, side: "base" | "head", server: Server): [string, ManifestObject][] {
  const [own, other] = side === "base" ? [releases.base[0], releases.head[0]] : [releases.head[0], releases.base[0]];
  if (other && hasErrors(other)) return [];
  const isLasting = (object: ManifestObject): boolean => !releases.policy[side].isOneOff(object);
  const others = byIdentity(other?.objects.filter(isLasting) ?? [], server);
  const objects = own?.objects.filter(isLasting) ?? [];
  return [...new Map(objects.map((object) => [server.identityOf(object.manifest), object]))].filter(
    ([identity]) => !others.has(identity),
  );
}

/** Two charts that nothing deploys are two releases, but such a chart may be the one that a named release installs. */
function mayShareRelease({ ownership: a }: ApplyPolicy, { ownership: b }: ApplyPolicy): boolean {
  if (!a || !b) return false;
  return a.name && b.name ? compareText(a.name, b.name) !== "different" : a.name !== b.name;
}

function isSameRelease(from: ReleasePair, to: ReleasePair): boolean {
  const name = to.policy.head.ownership?.name;
  const isRendered = to.head.some((release) => !hasErrors(release) && !release.isBlank);
  return name !== undefined && name === from.policy.base.ownership?.name && isRendered && isMigration(from, to);
}

/** Two roots are taken for two clusters, unless that would make a certain loss of what is in doubt. */
function mayArrive(object: ManifestObject, from: ReleasePair, to: ReleasePair): boolean {
  if (isStranded(object, from, to)) return false;
  const race = raceFor(object, from, to);
  return race ? race !== "pruned" : compareClusters(from, to) === "same" || isMigration(from, to);
}

/** A deployer prunes what moves to a directory that nothing deploys. The root above it is applied, by hand or at bootstrap. */
function isStranded(object: ManifestObject, from: ReleasePair, to: ReleasePair): boolean {
  const isOwnRoot = from.cluster?.root === deploymentLabel(to.deployment) && from.cluster.route === "";
  const isUndeployed = to.deployment.parent === undefined && !isOwnRoot;
  return from.deployment.parent !== undefined && isUndeployed && isDeleted(from, object);
}

/** How many directory names two templates' paths share. */
function kinship(from: ReleasePair, to: ReleasePair): number {
  const names = new Set(to.deployment.path.split("/"));
  return from.deployment.path.split("/").filter((name) => names.has(name)).length;
}
