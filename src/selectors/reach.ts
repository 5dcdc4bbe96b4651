import { groupBy } from "../core/group.ts";
import type { ReachChange } from "../model/reach.ts";

import { changeOf } from "./describe.ts";
import { emptied, outgrown, removed, rewritten, shared, unmatched } from "./hazards.ts";
import { either, type Inventory, isChanged, type Selector, type Sides } from "./inventory.ts";
import type { Matcher } from "./match-selectors.ts";
import { type Event, transitionsOf } from "./transitions.ts";

/**
 * What there is to say about every selector, by the template to say it in.
 * With `standing`, that includes selectors that matched nothing before either.
 */
export function reachIn(matcher: Matcher, { standing = false } = {}): Map<Inventory, ReachChange[]> {
  const { selectors } = matcher;
  const said = new Set<string>();
  const changes = selectors.flatMap((selector) => {
    const { party, role, namespace } = either(selector);
    const events = eventsOf(matcher, selector, standing).flatMap((event) => {
      const home = homeOf(matcher, selector, event);
      const subject = event.subject && either(event.subject);
      // Several rules of one policy, or two copies of it, may say the same.
      const whom = [event.subject?.home.name, subject?.party];
      const key = JSON.stringify([home.name, event.type, party, role, namespace, whom]);
      return !said.has(key) && said.add(key) ? [{ ...event, home }] : [];
    });
    const groups = groupBy(events, ({ home, type, isInBase }) => `${home.name} ${type} ${isInBase}`);
    return [...groups.values()].flatMap(([first, ...rest]) =>
      first ? [{ home: first.home, change: changeOf(matcher, selector, first.home, first, rest) }] : [],
    );
  });
  const byHome = groupBy(changes, ({ home }) => home);
  return new Map([...byHome].map(([home, all]) => [home, all.map(({ change }) => change)]));
}

function eventsOf(
  matcher: Matcher,
  selector: Sides<Selector>,

  standing: boolean,
): Event[] {
  if (either(selector).role === "owner") return shared(matcher, selector);
  const events = [
    ...transitionsOf(matcher, selector),
    ...emptied(matcher, selector),
    ...outgrown(matcher, selector),
    ...removed(matcher, selector),
    ...rewritten(matcher, selector),
    ...shared(matcher, selector),
  ];
  const isExplained = events.some(({ type }) => type === "lost" || type === "emptied" || type === "rewritten");
  if (isExplained || !(standing || isChanged(selector))) return events;
  return [...events, ...unmatched(matcher, selector, !isChanged(selector))];
}

/** A finding goes to the template whose edit caused it. Policies from the settings speak in each template that they touch. */
function homeOf(matcher: Matcher, selector: Sides<Selector>, { type, subject }: Event): Inventory {
  if (!subject || type === "unmatched" || type === "unseen") return selector.home;
  if (isChanged(subject)) return subject.home;
  if (isChanged(selector)) return selector.home.source === "template" ? selector.home : subject.home;
  const namespace = matcher.namespaces.find(either(subject).namespace, subject.home);
  return namespace && isChanged(namespace) ? namespace.home : subject.home;
}
