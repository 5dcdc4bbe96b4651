import { groupBy } from "../core/group.ts";
import { remembered } from "../core/memo.ts";
import { isPeer } from "../kube/selecting/table.ts";
import { partyName, type ReachType } from "../model/reach.ts";
import { either, isChanged, type Selector, type Side, type Sides, type Subject } from "./inventory.ts";
import { isSelected, type Match, type Matcher } from "./match-selectors.ts";

/** Something that holds between one selector and one subject, or for the selector alone. */
export interface Event {
  readonly type: ReachType;
  readonly subject: Sides<Subject> | undefined;
  readonly isInBase?: boolean;
  readonly assumesNamespace?: boolean;
}

/** What a selector that is there on both sides stops and starts selecting. */
export function transitionsOf(matcher: Matcher, selector: Sides<Selector>): Event[] {
  if (!selector.before || !selector.after) return [];
  const isEdited = isChanged(selector);
  return [...matcher.candidates(selector, { changedOnly: !isEdited })].flatMap((subject): Event[] => {
    if (!subject.after) return [];
    // A selector that asks for no label counts across unknown namespaces only when the workload itself slips in or out.
    const trustsFaint = !isEdited && subject.before !== undefined;
    const [before = "no", after = "no"] = (["before", "after"] as const)
      .map((side) => matcher.match(selector, subject, { side }))
      .map((match) => (match === "faint" && trustsFaint ? "assumed" : match));
    const type = typeOf(matcher, selector, subject, before, after);
    return type ? [{ type, subject, assumesNamespace: before === "assumed" || after === "assumed" }] : [];
  });
}

function typeOf(
  matcher: Matcher,
  selector: Sides<Selector>,
  subject: Sides<Subject>,
  before: Match,
  after: Match,
): ReachType | undefined {
  const isMissed = (match: Match): boolean => match === "no" || match === "unlikely";
  const isAbroad = subject.home !== selector.home && selector.home.source !== "policy";
  if (!subject.before) return after === "yes" || (after === "assumed" && !isAbroad) ? "joined" : undefined;
  if (isMissed(before) && isSelected(after))
    return isCovered(matcher, selector, subject, "before") ? undefined : "gained";
  if (isSelected(before) && isMissed(after)) return isCovered(matcher, selector, subject, "after") ? undefined : "lost";
  if (isSelected(before) && after === "open") return "doubtful";
  if (isSelected(before) && isSelected(after) && subject.after?.lingers) {
    return matcher.match(selector, subject, { side: "after", labelsFrom: "before" }) === "no" ? "lingering" : undefined;
  }
  const isNear = subject.home === selector.home || (!isAbroad && isChanged(subject));
  const wasPossible = before === "open" || (before === "unlikely" && !isChanged(selector));
  return isNear && wasPossible && after === "no" ? "doubtful" : undefined;
}

/** Another rule of the same policy, for the same ports, selects it. So splitting or merging rules changes nothing. */
export function isCovered(matcher: Matcher, selector: Sides<Selector>, subject: Sides<Subject>, side: Side): boolean {
  const { party, role, qualifier, namespace } = selector[side] ?? either(selector);
  if (!isPeer(role)) return false;
  return siblingsOf(selector).some((other) => {
    const rule = other[side];
    if (rule?.role !== role || rule.namespace !== namespace || rule.party.name !== party.name) return false;
    return [qualifier, ""].includes(rule.qualifier) && isSelected(matcher.match(other, subject, { side }));
  });
}

const siblings = new WeakMap<object, Map<string, Sides<Selector>[]>>();

/** The selectors of the same object. */
export function siblingsOf(selector: Sides<Selector>): readonly Sides<Selector>[] {
  const { home } = selector;
  const nameOf = (each: Sides<Selector>): string => partyName(either(each).party);
  return remembered(siblings, home, () => groupBy(home.selectors, nameOf)).get(nameOf(selector)) ?? [];
}

/** Stops at `most`, since a selector may select thousands. */
export function selectedBy(
  matcher: Matcher,
  selector: Sides<Selector>,
  side: Side,
  most: number,
  counts: (match: Match, subject: Sides<Subject>) => boolean = isSelected,
): Sides<Subject>[] {
  const found: Sides<Subject>[] = [];
  for (const subject of matcher.candidates(selector)) {
    if (counts(matcher.match(selector, subject, { side }), subject) && found.push(subject) >= most) break;
  }
  return found;
}
