import { causeOf, selectorText } from "./cause.ts";
import type { Party, ReachChange } from "./change.ts";
import {
  changedKeys,
  either,
  type Footprint,
  isChanged,
  type Placed,
  type Selector,
  type Sides,
  type Subject,
} from "./footprint.ts";
import { emptied, removed, rewritten, shared, unmatched } from "./hazards.ts";
import { type Event, groupBy, selectedBy, transitionsOf } from "./transitions.ts";
import { isSelected, type World } from "./world.ts";

const OTHERS_NAMED = 3;

/**
 * What there is to say about every selector, by the template to say it in.
 * With `standing`, that includes selectors that matched nothing before either.
 */
export function reachIn(world: World, { standing = false } = {}): Map<Footprint, ReachChange[]> {
  const selectors = world.footprints.flatMap((footprint) => footprint.selectors);
  const added = selectors.filter(({ before }) => !before);
  const said = new Set<string>();
  const changes = selectors.flatMap((selector) => {
    const { party, role, namespace } = either(selector);
    const events = eventsOf(world, selector, added, standing).flatMap((event) => {
      const home = homeOf(world, selector, event);
      const subject = event.subject && either(event.subject);
      // Several rules of one policy, or two copies of it, may say the same.
      const key = JSON.stringify([
        home.name,
        event.type,
        party,
        role,
        namespace,
        event.subject?.home.name,
        subject?.party,
      ]);
      return !said.has(key) && said.add(key) ? [{ ...event, home }] : [];
    });
    const groups = groupBy(events, ({ home, type, older }) => `${home.name} ${type} ${older}`);
    return [...groups.values()].flatMap(([first, ...rest]) =>
      first ? [{ home: first.home, change: changeOf(world, selector, first.home, first, rest) }] : [],
    );
  });
  const byHome = groupBy(changes, ({ home }) => home);
  return new Map([...byHome].map(([home, all]) => [home, all.map(({ change }) => change)]));
}

function eventsOf(
  world: World,
  selector: Sides<Selector>,
  added: readonly Sides<Selector>[],
  standing: boolean,
): Event[] {
  if (either(selector).role === "owner") return shared(world, selector);
  const events = [
    ...transitionsOf(world, selector),
    ...emptied(world, selector),
    ...removed(world, selector, added),
    ...rewritten(world, selector),
    ...shared(world, selector),
  ];
  const isExplained = events.some(({ type }) => type === "lost" || type === "emptied" || type === "rewritten");
  if (isExplained || !(standing || isChanged(selector))) return events;
  return [...events, ...unmatched(world, selector, !isChanged(selector))];
}

/** A finding goes to the template whose edit caused it. Policies from the settings speak in each template that they touch. */
function homeOf(world: World, selector: Sides<Selector>, { type, subject }: Event): Footprint {
  if (!subject || type === "unmatched" || type === "unseen") return selector.home;
  if (isChanged(subject)) return subject.home;
  if (isChanged(selector)) return selector.home.source === "template" ? selector.home : subject.home;
  const namespace = world.namespaces.find(either(subject).namespace, subject.home);
  return namespace && isChanged(namespace) ? namespace.home : subject.home;
}

function changeOf(
  world: World,
  selector: Sides<Selector>,
  home: Footprint,
  first: Event,
  rest: readonly Event[],
): ReachChange {
  const { type, subject, older = false } = first;
  const subjects = new Set([first, ...rest].flatMap((event) => event.subject ?? []));
  const partyOf = (entry: Sides<Placed>): Party => ({
    ...either(entry).party,
    ...(entry.home !== home && { elsewhere: entry.home.name }),
  });
  const successors = type === "emptied" ? successorsOf(subject) : [];
  const explained =
    type === "emptied" ? successors[0] : ["joined", "shared", "removed"].includes(type) ? undefined : subject;
  const cause = explained && causeOf(world, selector, explained, type === "gained" ? "before" : "after");
  const holder =
    cause?.of === "namespace" && subject ? world.namespaces.find(either(subject).namespace, subject.home) : undefined;
  const edited = cause && (holder ?? subject)?.after?.ranges?.get(cause.key);
  const { before, after } = selector;
  const isEdited = isChanged(selector) && !edited;
  const others = ["lost", "gained", "joined"].includes(type)
    ? selectedBy(world, selector, "after", OTHERS_NAMED, (match, each) => isSelected(match) && !subjects.has(each))
    : successors;
  const ownRange = selector.home === home && (type !== "joined" || isChanged(selector));
  return {
    type,
    selector: {
      ...partyOf(selector),
      role: either(selector).role,
      text: selectorText(either(selector)),
      ...(isEdited && before && after && { was: { text: selectorText(before) } }),
    },
    workloads: [...subjects].map(partyOf),
    others: others.map(partyOf),
    cause,
    assumesNamespace: [first, ...rest].every((event) => event.assumesNamespace),
    range:
      edited ||
      (isEdited || ownRange || !subject ? either(selector).range : undefined) ||
      (subject && either(subject).range),
    older,
  };
}

/** What the change creates in place of a deleted workload. */
function successorsOf(gone: Sides<Subject> | undefined): Sides<Subject>[] {
  const isNew = ({ before, after }: Sides<Subject>): boolean =>
    !before && after?.target === "pods" && !/Job$/.test(after.party.kind);
  const distance = ({ after }: Sides<Subject>): number =>
    changedKeys(gone?.before?.labels ?? {}, after?.labels ?? {}).length;
  return (gone?.home.subjects.filter(isNew) ?? []).sort((a, b) => distance(a) - distance(b)).slice(0, 1);
}
