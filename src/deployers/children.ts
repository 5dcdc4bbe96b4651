/** Pairs the children that base and head declare, and tells what the change does to each pair as a whole. */

import { isDeepStrictEqual } from "node:util";
import { type Cluster, doubtAbout, type Race, raceFor } from "../apply/handovers.ts";
import { groupBy } from "../core/group.ts";
import { memoized } from "../core/memo.ts";
import { compareText, identityOf } from "../core/symbolic.ts";
import { code } from "../core/wording.ts";
import type { Side } from "../model/deployment.ts";
import { deploymentLabel } from "../model/deployment.ts";
import type { Cause } from "../model/plan.ts";
import { hasErrors } from "../model/resource.ts";
import { ancestorsOf } from "../source/paths.ts";
import { childName } from "./child-name.ts";
import { declarationsIn } from "./declarations.ts";
import type { Child, Context, RenderedDeployment } from "./deployer.ts";
import { isDeclaration } from "./mentions.ts";

/** A rendered deployment, with its place among the others. */
export interface Parent {
  readonly rendered: RenderedDeployment;
  /** Its own parent. Unset if nothing in the repository deploys it. */
  readonly above: Parent | undefined;
  /** Set for a child: deployments that go to different clusters never pair or share objects. */
  readonly cluster: string | undefined;
  /** Set for a child: the name that it is declared under. */
  readonly childName?: string;
  readonly isReported: boolean;
}

export interface Declared extends Child {
  readonly parent: Parent;
}

/** A child on both sides of the change, or on one. */
export interface ChildPair extends Readonly<Partial<Record<Side, Declared>>> {
  /** Only base has it, and a new child in its cluster, or of another deployer, deploys the same chart or source. */
  readonly mayBeRenamed?: boolean;
}

/** Nothing is known of the children of a parent that does not render. */
export async function childPairsOf(parent: Parent, context: Context): Promise<ChildPair[]> {
  const { rendered } = parent;
  if (rendered.head && (hasErrors(rendered.head) || rendered.releases?.head[0]?.isBlank)) return [];
  const declaredIn = async (side: Side): Promise<ChildPair[]> => {
    const scopes = lineageOf(parent).map(({ rendered: each }) => ({
      objects: each[side]?.objects ?? [],
      directory: each.deployable.deployment.path,
    }));
    const found = (await declarationsIn(context.pair[side], context)).childrenOf(scopes);
    return [...found, ...(rendered.children?.[side] ?? [])].map((child) => ({ [side]: { ...child, parent } }));
  };
  return paired([...(await declaredIn("base")), ...(await declaredIn("head"))], ({ name }) => name);
}

/** The parent, and each one above it. */
export function lineageOf(parent: Parent | undefined): Parent[] {
  return parent ? [parent, ...lineageOf(parent.above)] : [];
}

/** Joins children that move from one parent to another, which they can only do within a cluster. */
export function joinMoved(pairs: readonly ChildPair[]): ChildPair[] {
  const joined = (some: readonly ChildPair[], clusterOfRoot: (label: string) => string): ChildPair[] =>
    paired(some, ({ name, parent, isBound }) => {
      const label = deploymentLabel(parent.rendered.deployable.deployment);
      return `${isBound ? label : (parent.cluster ?? clusterOfRoot(label))}\n${name}`;
    });
  // A root shares a cluster with the parents below it, and may share one with any other root.
  const near = joined(
    joined(withoutEchoes(pairs), (label) => label),
    () => "",
  );
  return joinRaced(near);
}

/**
 * A root's own declaration is found twice when the directory above it gains or loses a kustomization: once on both
 * sides, and once on one. Whether it goes shows only in what it deploys.
 */
function withoutEchoes(pairs: readonly ChildPair[]): ChildPair[] {
  const keyOf = (pair: ChildPair): string => `${childOf(pair).name} ${childOf(pair).declaration.location.file.path}`;
  const isLasting = ({ base, head }: ChildPair): boolean => base !== undefined && head !== undefined;
  const roots = pairs.filter(mayDeployItsParent);
  const lasting = new Set(roots.filter(isLasting).map(keyOf));
  const echoes = new Set(roots.filter((pair) => !isLasting(pair) && lasting.has(keyOf(pair))));
  return pairs.filter((pair) => !echoes.has(pair));
}

export function mayDeployItsParent(pair: ChildPair): boolean {
  const { parent, places } = childOf(pair);
  const { path } = parent.rendered.deployable.deployment;
  return !parent.above && [path, ...ancestorsOf(path)].some((place) => places.includes(place));
}

/** Under two roots that may be one cluster, a child that its old parent prunes is not certainly gone. */
function joinRaced(pairs: readonly ChildPair[]): ChildPair[] {
  const arriving = groupBy(
    pairs.filter(({ base, head }) => !base && head?.parent.cluster !== undefined),
    (pair) => childOf(pair).name,
  );
  const taken = new Set<ChildPair>();
  const joined = pairs.map((pair) => {
    const { base, head } = pair;
    if (!base || head) return pair;
    const heir = arriving.get(base.name)?.find((each) => !taken.has(each) && raceOf({ base, head: each.head }));
    if (heir) taken.add(heir);
    return heir ? { base, head: heir.head } : pair;
  });
  return joined.filter((pair) => !taken.has(pair));
}

/** For a child that moves to another parent. */
function raceOf({ base, head }: ChildPair): Race | undefined {
  const [from, to] = [base, head].map((child) => child?.parent.rendered.releases);
  return base && from && to && from !== to ? raceFor(base.declaration, from, to) : undefined;
}

/** Why it may be taken down before it is applied again: it moves, or a parent above it does. */
export function doubtOf(pair: ChildPair): Cause | undefined {
  const { base, head } = pair;
  const [from, to] = [base, head].map((child) => child?.parent.rendered.releases);
  if (!base?.policy.removes || !from || !to) return undefined;
  if (raceOf(pair) === "open") return doubtAbout(code(base.name), from, to);
  return from.policy.base.removes?.(base.declaration) ? from.doubt : undefined;
}

export function withRenames(pairs: readonly ChildPair[]): ChildPair[] {
  const added = groupBy(
    pairs.filter(({ base, head }) => !base && head?.source),
    (pair) => childOf(pair).source?.name,
  );
  const hasHeir = (old: ChildPair): boolean => {
    const { source } = childOf(old);
    const heirs = added.get(source?.name) ?? [];
    return heirs.some((each) => clusterOf(each) === clusterOf(old) || childOf(each).source?.by !== source?.by);
  };
  return pairs.map((pair) => (!pair.head && hasHeir(pair) ? { ...pair, mayBeRenamed: true } : pair));
}

function paired(pairs: readonly ChildPair[], keyOf: (child: Declared) => string): ChildPair[] {
  const single = pairs.filter(({ base, head }) => !base || !head);
  const joined = [...groupBy(single, (pair) => identityOf(keyOf(childOf(pair)))).values()].flatMap((namesakes) => {
    const [old = [], next = []] = (["base", "head"] as const).map((side) =>
      namesakes.flatMap((each) => each[side] ?? []),
    );
    return Array.from({ length: Math.max(old.length, next.length) }, (_, at) => ({ base: old[at], head: next[at] }));
  });
  return [...pairs.filter(({ base, head }) => base && head), ...joined];
}

export function childOf({ base, head }: ChildPair): Declared {
  return (head ?? base) as Declared;
}

/** Whether the change edits what the declaration asks for, as opposed to the files that it reads. */
export function isRedeclared(pair: ChildPair): boolean {
  const { base, head } = pair;
  const [old, next] = [base, head].map((child) => child && [child.inputs, child.destination]);
  return !isDeepStrictEqual(old, next) || whyReinstalled(pair) !== undefined || doubtOf(pair) !== undefined;
}

/** Completes "It is uninstalled and installed again, because". Undefined if it is simply updated. */
export function whyReinstalled({ base, head }: ChildPair): string | undefined {
  if (!base || !head) return undefined;
  if (head.whyReinstalled !== undefined) return head.whyReinstalled;
  for (const [what, next] of Object.entries(head.installation ?? {})) {
    const old = base.installation?.[what];
    if (old === undefined || next === undefined || compareText(old, next) !== "different") continue;
    return `its ${what} changes from ${code(old)} to ${code(next)}`;
  }
  if (raceOf({ base, head }) === "pruned") return "its new parent waits for the old one, which prunes it";
  const { releases, deletes } = base.parent.rendered;
  return releases?.ending && deletes(base.declaration) ? "what declared it is taken down first" : undefined;
}

/** Equal for a deployment that is reached twice, as one that declares itself is. */
export function fingerprintOf({ base, head }: ChildPair): string {
  const sides = [base, head].map((child) => child && [child.name, child.inputs, child.declaration.manifest]);
  return JSON.stringify([sides, base && !head && base.parent.rendered.deletes(base.declaration)]);
}

export function clusterOf(pair: ChildPair): string {
  const { parent, destination } = childOf(pair);
  return `${parent.cluster ?? rootOf(parent)}${destination ? ` ${destination}` : ""}`;
}

function rootOf(parent: Parent): string {
  return deploymentLabel((lineageOf(parent).at(-1) ?? parent).rendered.deployable.deployment);
}

export function whereabouts(pair: ChildPair): Cluster {
  const { parent } = childOf(pair);
  const root = rootOf(parent);
  return { root, route: clusterOf(pair).slice(root.length), landmarks: () => landmarksOf(parent) };
}

/** One cluster has no two declarations of one name at a time, and no two environments of one template. */
const landmarksOf = memoized((parent: Parent): ReadonlySet<string> => {
  const { rendered, above } = parent;
  const declared = (["base", "head"] as const).flatMap((side) =>
    (rendered[side]?.objects ?? []).flatMap(({ manifest }) =>
      isDeclaration(manifest) ? `${side} ${childName(manifest)}` : [],
    ),
  );
  return new Set([...declared, ...(above ? landmarksOf(above) : [rendered.deployable.deployment.path])]);
});
