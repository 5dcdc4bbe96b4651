import type { Severity } from "../core/rule-ids.ts";
import type { Observation, Rule } from "../model/finding.ts";
import { when } from "../model/naming.ts";
import type { Scenario } from "../model/plan.ts";
import { untouched } from "../model/plan.ts";
import { isLoss, partyName, type ReachChange } from "../model/reach.ts";
import { detailOf, remedyOf } from "./support/reach-causes.ts";
import { headlineOf } from "./support/reach-headlines.ts";

/** Finding a line means reading its file, so beyond this many a template's findings point at its directory. */
const MOST_LOCATED = 100;
const NO_EFFECTS = { podTemplate: undefined, restartsPods: false, destroysData: false };

export const selectorReach: Rule = {
  id: "selector-reach",
  severity: "error",
  description:
    "A Service, policy, budget, monitor or webhook stops selecting a workload. A warning if it starts to, " +
    "or if a new selector matches nothing.",
  remedy: "Give the pods the labels that the selector asks for, or change the selector to labels that they carry.",
  checkReach(changes, scenario) {
    const all = changes.filter(isWorthSaying);
    const ordered = [...all.filter(isLoss), ...all.filter((reach) => !isLoss(reach))];
    return ordered.map((reach, at) => observe(at < MOST_LOCATED ? reach : { ...reach, location: undefined }, scenario));
  },
};

/** A policy for a whole namespace is bound to select what is added to it, and a Service is there to have pods. */
function isWorthSaying({ type, selector, others }: ReachChange): boolean {
  return type !== "joined" || (selector.text !== "" && (selector.role !== "service" || others.length > 0));
}

function observe(reach: ReachChange, scenario: Scenario): Observation {
  const { type, selector, workloads, location } = reach;
  return {
    headline: headlineOf(reach, when({ scenario })),
    detail: detailOf(reach),
    remedy: remedyOf(reach),
    severity: severityOf(reach),
    ...(location
      ? {
          change: { ...untouched(location.before, location.after), ...NO_EFFECTS },
          paths: location.path && [location.path],
        }
      : { address: partyName(selector) }),
    subjects: [JSON.stringify([type, partyName(selector), selector.role, workloads.map(partyName)])],
  };
}

function severityOf(reach: ReachChange): Severity {
  const { type, selector, others } = reach;
  if (isLoss(reach)) return "error";
  if (type === "missed") return "error";
  if (type === "unseen") return "notice";
  const sharesTraffic = others.length > 0 && (selector.role === "service" || selector.role === "budget");
  return type === "joined" && !sharesTraffic ? "notice" : "warning";
}
