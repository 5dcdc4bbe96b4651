/** Makes a deployment of a child's two sides. */

import { settingsFor } from "../config/settings.ts";
import type { SourceRange } from "../core/source-range.ts";
import { code } from "../core/wording.ts";
import { differences } from "../kube/compare.ts";
import { locationOf, originsOf } from "../model/blame.ts";
import type { Side } from "../model/deployment.ts";
import { deploymentLabel } from "../model/deployment.ts";
import type { Gap } from "../model/gap.ts";
import type { CheckRow, Relocation } from "../model/plan.ts";
import { isEdited } from "../source/edited-lines.ts";
import { recordReads } from "../source/recording.ts";
import type { TreePair } from "../source/tree.ts";
import type { Release } from "../tools/release.ts";
import { type ChildPair, childOf, doubtOf, isRedeclared, whereabouts, whyReinstalled } from "./children.ts";
import { withClusterMove } from "./cluster-move.ts";
import { declarationsIn } from "./declarations.ts";
import type { Child, Deployable } from "./deployer.ts";
import { renderedReleases } from "./rendered-releases.ts";
import { prunesItself, strandedGaps } from "./self-deployed.ts";

const MOST_FIELDS_LOCATED = 20;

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
        isRepacked: base?.packing !== head?.packing,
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
          const isEnded = prunesItself(children, old, next);
          const because = whyReinstalled(children);
          const reinstall = because === undefined ? undefined : ({ type: "reinstalled", because } as const);
          const { policy } = childOf(children);
          const isHeldBack =
            head?.refusesEmpty === true && isEmpty(next) && old.some(({ objects }) => objects.some(policy.prunes));
          const gaps = [...sourceGaps(children), ...strandedGaps(children, old)];
          const rendered = renderedReleases(deployable, context, {
            base: isSame ? next : isOrphaned ? old.map((release) => orphaned(release, children)) : old,
            head: isEnded ? [] : next.map((release) => ({ ...release, gaps: [...release.gaps, ...gaps] })),
            policy: { base: base?.policy ?? policy, head: isHeldBack ? { ...policy, prunes: () => false } : policy },
            ending: isOrphaned ? { type: "orphaned" } : isEnded || !head ? { type: "deleted" } : reinstall,
            relocate: touches(pair.changed) && head ? undefined : (range) => editedDeclaration(children, range, pair),
            cluster: whereabouts(children),
            doubt: doubtOf(children),
            declaration: childOf(children).declaration,
            notes: [
              ...(isOrphaned ? [`${code(name)} is removed, and what it deployed keeps running.`] : []),
              ...(isEnded ? [`${code(name)} no longer deploys its own declaration, so it prunes itself.`] : []),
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
            secrets: [...new Set([...secrets, ...(rendered.secrets ?? [])])],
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

/** A source that base names too is known to exist. One that only head names may be a typing error. */
function sourceGaps({ base, head }: ChildPair): Gap[] {
  if (!base || !head?.guessedSource || head.guessedSource === base.guessedSource) return [];
  const gap = {
    reason: `Its source ${code(head.guessedSource)} is not in the repository, and is only taken to be this one.`,
    remedy: "Check the name, or add the source to the repository.",
    range: head.declaration.location,
    mayHideObjects: false,
  };
  return [gap];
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
  const whole = (whyReinstalled(children) ?? doubtOf(children)) ? head.declaration.location : undefined;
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
