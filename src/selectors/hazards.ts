import { groupBy } from "../core/group.ts";
import { remembered } from "../core/memo.ts";
import { isPositive, NAMESPACE_NAME, satisfies } from "../kube/selecting/requirements.ts";
import type { Term } from "../kube/selecting/selections.ts";
import { isPeer, type Role } from "../kube/selecting/table.ts";
import {
  either,
  type Inventory,
  isChanged,
  labelOf,
  type Selector,
  type Side,
  type Sides,
  type Subject,
} from "./inventory.ts";
import { isSelected, type Match, type Matcher } from "./match-selectors.ts";
import { type Event, isCovered, selectedBy, siblingsOf } from "./transitions.ts";

/** How many workloads are searched for the one that a selector seems meant for. */
export const NEAREST_AMONG = 200;

const isPossible = (match: Match): boolean => match !== "no";

/** It asks for labels that nothing has. The subject is what it seems to be meant for. */
export function unmatched(matcher: Matcher, selector: Sides<Selector>, isInBase: boolean): Event[] {
  const { home, after } = selector;
  if (!after || after.role === "owner" || home.isIncomplete || after.terms.length === 0) return [];
  if (!after.terms.every((term) => isForKnownPods(term, after))) return [];
  if (selectedBy(matcher, selector, "after", 1, isPossible).length > 0) return [];
  const nearest = nearestTo(after, home.subjects.slice(0, NEAREST_AMONG));
  // A mesh's gateways are installed with the mesh.
  const isGateway = after.role === "mesh" && after.terms.some(({ namespaces }) => namespaces !== "own");
  if (nearest?.isClose || !(home.hidesPods || isGateway))
    return [{ type: "unmatched", subject: nearest?.subject, isInBase }];
  return isPeer(after.role) || isGateway ? [] : [{ type: "unseen", subject: undefined, isInBase }];
}

/** A peer in another namespace, such as the cluster's DNS, is usually not in the repository. */
function isForKnownPods({ labels, namespaces }: Term, { role, namespace }: Selector): boolean {
  const isHere = (name: string): boolean => name === (namespace ?? "default");
  const staysHere =
    namespaces === "own" || namespaces.some(({ key, values }) => key === NAMESPACE_NAME && values.some(isHere));
  return labels.some(isPositive) && (staysHere || (!isPeer(role) && namespaces.length === 0));
}

function nearestTo(
  selector: Selector,
  subjects: readonly Sides<Subject>[],
): { subject: Sides<Subject>; isClose: boolean } | undefined {
  const wanted = selector.terms.flatMap(({ labels }) => labels).filter(isPositive);
  const scored = subjects.flatMap((subject) => {
    const { after } = subject;
    if (!after || !selector.targets.includes(after.target)) return [];
    const values = Object.values(after.labels);
    const hints = wanted.filter(
      (each) =>
        satisfies(after.labels, [each]) ||
        (labelOf(after.labels, each.key) === undefined && after.annotations.includes(each.key)) ||
        each.values.some((value) => values.includes(value)),
    );
    return [{ subject, score: hints.length }];
  });
  const best = scored.sort((a, b) => b.score - a.score)[0];
  if (!best || (best.score === 0 && scored.length > 1)) return undefined;
  return { subject: best.subject, isClose: best.score === wanted.length };
}

/** Every workspace of a Coder template has the same labels, unless one holds the workspace's or its owner's identity. */
export function shared(matcher: Matcher, selector: Sides<Selector>): Event[] {
  const own = (side: Side): Sides<Subject> | undefined => {
    const { isImpersonal = false, terms = [] } = selector[side] ?? {};
    const isAnyone = terms.some(({ labels, namespaces }) => labels.length === 0 && namespaces !== "own");
    return isImpersonal && !isAnyone ? selectedBy(matcher, selector, side, 1)[0] : undefined;
  };
  const subject = own("after");
  return subject ? [{ type: "shared", subject, isInBase: own("before") !== undefined }] : [];
}

/** On a vcluster's host, it misses pods that it would select under their own keys. */
export function rewritten(matcher: Matcher, selector: Sides<Selector>): Event[] {
  if (!matcher.isOnHost(selector) || !selector.after) return [];
  return [...matcher.candidates(selector)].flatMap((subject): Event[] => {
    const isMissed = (side: Side): boolean =>
      isSelected(matcher.match(selector, subject, { side, virtual: true })) &&
      matcher.match(selector, subject, { side }) === "no";
    const isLost = isSelected(matcher.match(selector, subject, { side: "before" }));
    return isMissed("after") && !isLost ? [{ type: "rewritten", subject, isInBase: isMissed("before") }] : [];
  });
}

/** A Service outlives all the workloads that it selected. */
export function emptied(matcher: Matcher, selector: Sides<Selector>): Event[] {
  const { home, before, after } = selector;
  if (!before || after?.role !== "service" || after.terms.length === 0 || home.isIncomplete) return [];
  const isGone = (subject: Sides<Subject>): boolean =>
    !subject.after && isSelected(matcher.match(selector, subject, { side: "before" }));
  const gone = [...matcher.candidates(selector, { changedOnly: !isChanged(selector) })].filter(isGone);
  if (gone.length === 0 || selectedBy(matcher, selector, "after", 1, isPossible).length > 0) return [];
  return matcher.hasNewcomer(after) ? [] : gone.map((subject) => ({ type: "emptied", subject }));
}

/** A workload is renamed, and its new pods lack what the selector asks for. A Service's case is `emptied`. */
export function outgrown(matcher: Matcher, selector: Sides<Selector>): Event[] {
  const { before, after } = selector;
  if (!before || !after || after.role === "service") return [];
  return [...matcher.candidates(selector, { changedOnly: !isChanged(selector) })].flatMap((gone): Event[] => {
    const { home, before: old } = gone;
    if (!old || gone.after || old.target !== "pods") return [];
    if (!isSelected(matcher.match(selector, gone, { side: "before" }))) return [];
    const heirs = remembered(newcomers, home, () =>
      groupBy(
        home.subjects.filter((each) => !each.before && each.after?.target === "pods"),
        (each) => either(each).runs,
      ),
    ).get(old.runs);
    const [heir, rival] = heirs ?? [];
    if (!heir?.after || rival || heir.after.namespace !== old.namespace || isJob(heir.after) !== isJob(old)) return [];
    if (takenOver(matcher, after.role).has(heir)) return [];
    const subject = { home, before: old, after: { ...heir.after, party: old.party } };
    const isLost =
      matcher.match(selector, subject, { side: "after" }) === "no" && !isCovered(matcher, selector, subject, "after");
    return isLost ? [{ type: "lost", subject }] : [];
  });
}

const newcomers = new WeakMap<Inventory, Map<string, Sides<Subject>[]>>();

export function isJob({ party }: Subject): boolean {
  return party.kind.endsWith("Job");
}

/** A policy, or one of its rules, is deleted while the workloads that it selected stay. */
export function removed(matcher: Matcher, selector: Sides<Selector>): Event[] {
  const { role } = either(selector);
  if (selector.after || !(selector.home.source === "policy" || role === "policy" || isPeer(role))) return [];
  // The rules of a deleted policy are not worth a word of their own.
  if (isPeer(role) && !siblingsOf(selector).some(({ after }) => after)) return [];
  const isLeft = (match: Match, subject: Sides<Subject>): boolean =>
    isSelected(match) &&
    subject.after !== undefined &&
    !isCovered(matcher, selector, subject, "after") &&
    !takenOver(matcher, role).has(subject);
  return selectedBy(matcher, selector, "before", Number.POSITIVE_INFINITY, isLeft).map((subject) => ({
    type: "removed",
    subject,
  }));
}

const takeovers = new WeakMap<Matcher, Map<Role, ReadonlySet<Sides<Subject>>>>();

/** What the change's new selectors of one role may select. */
function takenOver(matcher: Matcher, role: Role): ReadonlySet<Sides<Subject>> {
  const byRole = remembered(takeovers, matcher, () => new Map());
  return remembered(byRole, role, () => {
    const added = matcher.selectors.filter(({ before, after }) => !before && after?.role === role);
    return new Set(added.flatMap((each) => selectedBy(matcher, each, "after", Number.POSITIVE_INFINITY, isPossible)));
  });
}
