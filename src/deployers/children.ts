/** Pairs the children that base and head declare, and makes a deployment of each pair. */

import { isDeepStrictEqual } from "node:util";
import { settingsFor } from "../config/settings.ts";
import { groupBy } from "../core/group.ts";
import type { SourceRange } from "../core/source-range.ts";
import { compareText, identityOf } from "../core/symbolic.ts";
import { code } from "../core/wording.ts";
import { differences } from "../kube/compare.ts";
import { locationOf, originsOf } from "../model/blame.ts";
import type { Side } from "../model/deployment.ts";
import { deploymentLabel } from "../model/deployment.ts";
import type { CheckRow, Relocation } from "../model/plan.ts";
import { hasErrors } from "../model/resource.ts";
import { isEdited } from "../source/edited-lines.ts";
import { recordReads } from "../source/recording.ts";
import type { TreePair } from "../source/tree.ts";
import type { Release } from "../tools/release.ts";
import { withClusterMove } from "./cluster-move.ts";
import { declarationsIn } from "./declarations.ts";
import type { Child, Context, Deployable, RenderedDeployment } from "./deployer.ts";
import { renderedReleases } from "./rendered-releases.ts";

const MOST_FIELDS_LOCATED = 20;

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
  /** Only base has it, and a new child in its cluster deploys the same chart or source. */
  readonly mayBeRenamed?: boolean;
}

/** Nothing is known of the children of a parent that does not render. */
export async function childPairsOf(parent: Parent, context: Context): Promise<ChildPair[]> {
  const { rendered } = parent;
  if (rendered.head && hasErrors(rendered.head)) return [];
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
  return joined(
    joined(pairs, (label) => label),
    () => "",
  );
}

export function withRenames(pairs: readonly ChildPair[]): ChildPair[] {
  const keyOf = (pair: ChildPair): string => `${clusterOf(pair)}\n${childOf(pair).source?.name}`;
  const added = new Set(pairs.filter(({ base, head }) => !base && head?.source).map(keyOf));
  return pairs.map((pair) => (!pair.head && added.has(keyOf(pair)) ? { ...pair, mayBeRenamed: true } : pair));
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
  return !isDeepStrictEqual(old, next) || whyReinstalled(pair) !== undefined;
}

/** Completes "It is uninstalled and installed again, because". Undefined if it is simply updated. */
function whyReinstalled({ base, head }: ChildPair): string | undefined {
  if (!base || !head) return undefined;
  if (head.whyReinstalled !== undefined) return head.whyReinstalled;
  for (const [what, next] of Object.entries(head.installation ?? {})) {
    const old = base.installation?.[what];
    if (old === undefined || next === undefined || compareText(old, next) !== "different") continue;
    return `its ${what} changes from ${code(old)} to ${code(next)}`;
  }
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
  const { rendered } = lineageOf(parent).at(-1) ?? parent;
  return `${parent.cluster ?? deploymentLabel(rendered.deployable.deployment)}${destination ? ` ${destination}` : ""}`;
}

export function deployableOf(children: ChildPair, name: string): Deployable {
  const { base, head, mayBeRenamed } = children;
  const { renderer, path, parent } = childOf(children);
  const deployable: Deployable = {
    deployment: {
      renderer,
      path,
      basePath: base?.path,
      removed: !head,
      name,
      parent: deploymentLabel(parent.rendered.deployable.deployment),
    },
    async read(context) {
      const { pair, settings, trusted } = context;
      const reads = { base: recordReads(pair.base), head: recordReads(pair.head) };
      const written = await declarationsIn(trusted, context);
      const request = {
        settings: settingsFor(settings, base?.path ?? path),
        trust: { tree: trusted, allowed: settings.remoteSources },
        change: pair,
        namedInBase() {
          const own = base?.addresses ?? [];
          const isSettled = (head?.addresses ?? []).every((address) => own.includes(address));
          if (isSettled) return own;
          const others = [...(parent.rendered.children?.base ?? []), ...written.written().map(({ child }) => child)];
          return [...own, ...others.flatMap(({ addresses }) => addresses)];
        },
      };
      const isDeleted = base && !head && base.policy.removes && base.parent.rendered.deletes(base.declaration);
      const isOrphaned = !head && !isDeleted;
      // What stays as it is matters only for the directories and children that it accounts for, and to its heir.
      const isNeeded = !isOrphaned || mayBeRenamed || (base?.places.length ?? 0) > 0;
      const before = isNeeded
        ? await base?.load({ ...request, tree: reads.base.tree, directory: base.path })
        : undefined;
      const after = await head?.load({ ...request, tree: reads.head.tree, directory: path });
      const touches = (files: ReadonlySet<string>, side?: Side): boolean =>
        (side ? [reads[side]] : [reads.base, reads.head]).some((each) => each.touches(files));
      return {
        reads: touches,
        async render() {
          const isSame = !isRedeclared(children) && !touches(pair.changed);
          const [old = [], next = []] = await Promise.all([isSame ? undefined : before?.(), after?.()]);
          const because = whyReinstalled(children);
          const { policy } = childOf(children);
          const isHeldBack =
            head?.refusesEmpty === true && isEmpty(next) && old.some(({ objects }) => objects.some(policy.prunes));
          const rendered = renderedReleases(deployable, context, {
            base: isSame ? next : isOrphaned ? old.map((release) => orphaned(release, children)) : old,
            head: next,
            policy: { base: base?.policy ?? policy, head: isHeldBack ? { ...policy, prunes: () => false } : policy },
            ending: head
              ? because === undefined
                ? undefined
                : { type: "reinstalled", because }
              : { type: isDeleted ? "deleted" : "orphaned" },
            relocate: touches(pair.changed) && head ? undefined : (range) => editedDeclaration(children, range, pair),
            cluster: clusterOf(children),
            declaration: childOf(children).declaration,
            notes: [
              ...(isOrphaned ? [`${code(name)} is removed, and what it deployed keeps running.`] : []),
              ...(isHeldBack
                ? [
                    `${code(name)} becomes empty, so it is not synced. Its objects are pruned as soon as it has any other.`,
                  ]
                : []),
            ],
            checks: sourceRow(children),
          });
          const secrets = [base, head].flatMap((child) => [
            ...(child?.secrets?.() ?? []),
            ...(child?.parent.rendered.secrets ?? []),
          ]);
          return {
            ...(base && head ? withClusterMove(rendered, base, head) : rendered),
            secrets: [...new Set(secrets)],
            declared: { base: base?.inputs, head: head?.inputs },
          };
        },
      };
    },
  };
  return deployable;
}

/** Nothing happens to what is orphaned, whether or not it could be rendered. Only an heir may miss its claims. */
function orphaned(release: Release, { mayBeRenamed }: ChildPair): Release {
  return { ...release, gaps: release.gaps.filter(({ mayHideObjects }) => mayBeRenamed && mayHideObjects) };
}

function isEmpty(releases: readonly Release[]): boolean {
  return releases.every(({ objects, problems, gaps }) => objects.length + problems.length + gaps.length === 0);
}

/** Where only the declaration changed, a finding points there, unless the tool has found the very line itself. */
function editedDeclaration(children: ChildPair, range: SourceRange, pair: TreePair): Relocation | undefined {
  const { base, head } = children;
  if (!head) return base && { range: base.declaration.location, inBase: true };
  if (!base || isEdited(range, pair)) return undefined;
  const [old = [], next = []] = [base, head].map(({ declaration, referred = [] }) => [declaration, ...referred]);
  const edits = next.flatMap((object, at) =>
    differences(old[at]?.manifest ?? {}, object.manifest)
      .slice(0, MOST_FIELDS_LOCATED)
      .flatMap(({ path }) => [
        locationOf(object, path),
        ...originsOf(object, path).flatMap(({ range }) => range ?? []),
      ]),
  );
  const whole = whyReinstalled(children) === undefined ? undefined : head.declaration.location;
  const edit = edits.find((each) => isEdited(each, pair)) ?? edits[0] ?? whole;
  return edit && { range: edit, inBase: false };
}

function sourceRow({ base, head }: ChildPair): CheckRow[] {
  const [old, next] = [base?.source, head?.source];
  const source = next ?? old;
  if (!source) return [];
  const show = ({ name, version }: NonNullable<Child["source"]>, withName: boolean): string =>
    [...(withName ? [name] : []), ...(version ? [version] : [])].map(code).join(" ");
  const isChanged = old && next && (old.name !== next.name || old.version !== next.version);
  const change = isChanged
    ? `${show(old, true)} → ${show(next, old.name !== next.name || !next.version)}`
    : show(source, true);
  return [{ name: source.row, result: `${change}, by ${source.by}` }];
}
