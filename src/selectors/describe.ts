import type { Cause, FieldLocation, Party, ReachChange, ReachType } from "../model/reach.ts";
import { causeOf, selectorText } from "./cause.ts";
import { isJob, NEAREST_AMONG } from "./hazards.ts";
import {
  changedKeys,
  either,
  type Inventory,
  isChanged,
  type Placed,
  type Selector,
  type Sides,
  type Subject,
} from "./inventory.ts";
import { isSelected, type Matcher } from "./match-selectors.ts";
import { labelPath } from "./source-location.ts";
import { type Event, selectedBy } from "./transitions.ts";

const OTHERS_NAMED = 3;
const WITHOUT_CAUSE: readonly ReachType[] = ["joined", "shared", "removed", "lingering"];
const WITH_OTHERS: readonly ReachType[] = ["lost", "gained", "joined"];

/** Events of one type for one selector, as they are told in one template. */
export function changeOf(
  matcher: Matcher,
  selector: Sides<Selector>,
  home: Inventory,
  first: Event,
  rest: readonly Event[],
): ReachChange {
  const { type, subject, isInBase = false } = first;
  const subjects = new Set([first, ...rest].flatMap((event) => event.subject ?? []));
  const partyOf = (entry: Sides<Placed>): Party => ({
    ...either(entry).party,
    ...(entry.home.name !== home.name && { elsewhere: entry.home.name }),
  });
  const successors = type === "emptied" ? successorsOf(subject) : [];
  const explained = type === "emptied" ? successors[0] : WITHOUT_CAUSE.includes(type) ? undefined : subject;
  const cause = explained && causeOf(matcher, selector, explained, type === "gained" ? "before" : "after");
  const edit = cause && explained && labelEdit(matcher, explained, cause);
  const { before, after } = selector;
  const others = WITH_OTHERS.includes(type)
    ? selectedBy(matcher, selector, "after", OTHERS_NAMED, (match, each) => isSelected(match) && !subjects.has(each))
    : successors;
  return {
    type,
    selector: {
      ...partyOf(selector),
      role: either(selector).role,
      isPolicy: selector.home.source === "policy",
      text: selectorText(either(selector)),
      ...(before && after && before !== after && { was: { text: selectorText(before) } }),
    },
    workloads: [...subjects].map(partyOf),
    others: others.map(partyOf),
    cause,
    assumesNamespace: [first, ...rest].every((event) => event.assumesNamespace),
    location: edit ?? locationOf(selector, type === "joined" || selector.home !== home ? subject : undefined),
    isInBase,
  };
}

/** The label that decides, if the change edits it. */
function labelEdit(
  matcher: Matcher,
  subject: Sides<Subject>,
  { of, key, before, after }: Cause,
): FieldLocation | undefined {
  const holder = of === "namespace" ? matcher.namespaces.find(either(subject).namespace, subject.home) : subject;
  if (!holder?.before || !holder.after || before === after || !isChanged(holder)) return undefined;
  return { before: holder.before.object, after: holder.after.object, path: labelPath(holder.after.place, key) };
}

/** The selector, unless it is unchanged and the finding is about a workload. */
function locationOf(selector: Sides<Selector>, workload: Sides<Subject> | undefined): FieldLocation | undefined {
  const { object, path } = either(selector);
  if (object && (isChanged(selector) || !workload))
    return { before: selector.before?.object, after: selector.after?.object, path };
  const after = workload?.after?.object;
  return after && { before: undefined, after, path: undefined };
}

/** What the change creates in place of a deleted workload. */
function successorsOf(gone: Sides<Subject> | undefined): Sides<Subject>[] {
  const isNew = ({ before, after }: Sides<Subject>): boolean => !before && after?.target === "pods" && !isJob(after);
  const distance = ({ after }: Sides<Subject>): number =>
    changedKeys(gone?.before?.labels ?? {}, after?.labels ?? {}).length;
  return (gone?.home.subjects.filter(isNew).slice(0, NEAREST_AMONG) ?? [])
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, 1);
}
