import type { Settings } from "../../config/settings.ts";
import { RANK, RULE_IDS } from "../../core/rule-ids.ts";
import type { PlannedDeployment } from "../../model/plan.ts";
import { isLoss, partyName, type ReachChange } from "../../model/reach.ts";
import type { Finding, ReachReport, TemplateReport } from "../report.ts";
import { reportOn } from "./template.ts";
import { verdictOf } from "./verdict.ts";

/** Adds what the plans of reach show to each template's report. A template that has none yet gets one. */
export function withReach(
  reports: readonly TemplateReport[],
  plans: readonly PlannedDeployment[],
  settings: Settings,
): TemplateReport[] {
  const byPath = new Map(reports.map((report) => [report.path, report]));
  for (const planned of plans) {
    const more = reportOn(planned, settings);
    const known = byPath.get(more.path);
    const reach = mergedReach([...(known?.reach ?? []), ...(planned.update.reach ?? []).flatMap(entryOf)]);
    if (!known && more.findings.length === 0) continue;
    // A policy file that does not parse may already have failed as a template.
    const isKnown = ({ rule, file }: Finding): boolean =>
      rule === "render-error" && (known?.findings.some((each) => each.rule === rule && each.file === file) ?? false);
    const findings = [...(known?.findings ?? []), ...more.findings.filter((each) => !isKnown(each))].sort(byImportance);
    const notes = known ? [...known.notes, ...more.notes] : ["The change does not touch this template."];
    byPath.set(more.path, {
      ...(known ?? more),
      verdict: verdictOf(findings),
      findings,
      notes,
      ...(reach.length > 0 && { reach }),
    });
  }
  return [...byPath.values()];
}

/** One entry for each selector. */
export function mergedReach(entries: readonly ReachReport[]): ReachReport[] {
  const merged = new Map<string, { lost: Set<string>; gained: Set<string> }>();
  for (const { selector, lost, gained } of entries) {
    const entry = merged.get(selector) ?? { lost: new Set(), gained: new Set() };
    for (const workload of lost) entry.lost.add(workload);
    for (const workload of gained) entry.gained.add(workload);
    merged.set(selector, entry);
  }
  return [...merged]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([selector, { lost, gained }]) => ({ selector, lost: [...lost].sort(), gained: [...gained].sort() }));
}

function entryOf(change: ReachChange): ReachReport[] {
  const [selector, workloads] = [partyName(change.selector), change.workloads.map(partyName)];
  if (isLoss(change)) return [{ selector, lost: workloads, gained: [] }];
  return change.type === "gained" || change.type === "joined" ? [{ selector, lost: [], gained: workloads }] : [];
}

function byImportance(a: Finding, b: Finding): number {
  return (
    Number(a.status === "existing") - Number(b.status === "existing") ||
    RANK[b.severity] - RANK[a.severity] ||
    RULE_IDS.indexOf(a.rule) - RULE_IDS.indexOf(b.rule)
  );
}
