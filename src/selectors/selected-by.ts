import { isPeer } from "../kube/selecting/table.ts";
import { isOpen } from "../kube/values.ts";
import { type Party, partyName, type ReachChange } from "../model/reach.ts";
import { selectorText } from "./cause.ts";
import { changeOf } from "./describe.ts";
import { either, type Inventory, labelOf, type Selector, type Sides, type Subject } from "./inventory.ts";
import { isSelected, type Matcher } from "./match-selectors.ts";

/** One workload's pods, as they stand. */
export interface SelectedPods {
  readonly party: Party;
  /** With values as a report may print them. */
  readonly labels: Subject["shown"];
  readonly annotations: readonly string[];
  /** It may have further labels, from a value that the repository does not hold. */
  readonly isOpen: boolean;
  readonly selectedBy: readonly {
    readonly selector: string;
    readonly role: Selector["role"];
    readonly certain: boolean;
  }[];
  /** What the selector that was asked about makes of it. */
  readonly answer?: "selected" | "missed" | "unknown";
  readonly miss?: ReachChange;
}

/** The workloads of each template, and what selects them. */
export function podsAndTheirSelectors(
  matcher: Matcher,
  asked: Sides<Selector> | undefined,
): (inventory: Inventory) => SelectedPods[] {
  const reached = new Map<Sides<Subject>, Map<string, SelectedPods["selectedBy"][number]>>();
  for (const selector of matcher.selectors.filter(isTelling)) {
    const { party, role } = either(selector);
    for (const subject of matcher.candidates(selector)) {
      const match = matcher.match(selector, subject, { side: "after" });
      if (!isSelected(match)) continue;
      const entry = { selector: partyName(party), role, certain: match === "yes" };
      reached.set(subject, (reached.get(subject) ?? new Map()).set(`${entry.selector} ${role}`, entry));
    }
  }
  return ({ subjects }) =>
    subjects.flatMap((subject) => {
      if (subject.after?.target !== "pods") return [];
      const { party, labels, shown, annotations } = subject.after;
      return {
        party,
        labels: shown,
        annotations: annotations.filter((key) => labelOf(labels, key) === undefined),
        isOpen: isOpen(labels),
        selectedBy: [...(reached.get(subject)?.values() ?? [])],
        ...(asked && answerFor(matcher, asked, subject)),
      };
    });
}

/** A rule that admits anyone says nothing about a workload. */
function isTelling(selector: Sides<Selector>): boolean {
  const { role } = either(selector);
  return role !== "owner" && !(isPeer(role) && selectorText(either(selector)) === "");
}

function answerFor(
  matcher: Matcher,
  asked: Sides<Selector>,
  subject: Sides<Subject>,
): Pick<SelectedPods, "answer" | "miss"> {
  const match = matcher.match(asked, subject, { side: "after" });
  if (isSelected(match)) return { answer: "selected" };
  if (match !== "no") return { answer: "unknown" };
  return { answer: "missed", miss: changeOf(matcher, asked, subject.home, { type: "missed", subject }, []) };
}
