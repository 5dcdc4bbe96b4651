import type { Settings } from "../../config/settings.ts";
import { RANK, RULE_IDS } from "../../core/rule-ids.ts";
import { deploymentLabel } from "../../model/deployment.ts";
import type { Gap } from "../../model/gap.ts";
import type { ReachOutcome } from "../../model/reach.ts";
import { isLoss, partyName, type ReachChange } from "../../model/reach.ts";
import { judgeReach } from "../../rules/judge.ts";
import type { Finding, ReachReport, TemplateReport } from "../report.ts";
import { findingOf } from "./finding.ts";
import { bareReport, withGaps } from "./template.ts";
import { verdictOf } from "./verdict.ts";

export const UNTOUCHED = "The change does not touch this template.";

/** Adds what looking across deployments shows to each one's report. One that has no report yet gets one. */
export function withReach(
  reports: readonly TemplateReport[],
  outcomes: readonly ReachOutcome[],
  { severities }: Pick<Settings, "severities">,
): TemplateReport[] {
  const byLabel = new Map(
    reports.map((report) => [deploymentLabel({ path: report.path, name: report.deployment }), report]),
  );
  for (const outcome of outcomes) {
    const { deployment, scenarios, gaps = [] } = outcome;
    const known = byLabel.get(deploymentLabel(deployment));
    const more = judgeReach(outcome, severities).map((judged) => findingOf(judged, deployment.path));
    if (!known && more.length === 0) continue;
    const reach = mergedReach([...(known?.reach ?? []), ...(scenarios[0]?.changes ?? []).flatMap(entryOf)]);
    // A policy file that does not parse may already have failed as a template.
    const isKnown = ({ rule, file }: Finding): boolean =>
      rule === "render-error" && (known?.findings.some((each) => each.rule === rule && each.file === file) ?? false);
    const findings = [...(known?.findings ?? []), ...more.filter((each) => !isKnown(each))].sort(byImportance);
    const start = known ?? { ...bareReport(deployment, []), notes: [UNTOUCHED] };
    const report = { ...start, verdict: verdictOf(findings), findings, ...(reach.length > 0 && { reach }) };
    byLabel.set(deploymentLabel(deployment), withGaps(report, gaps));
  }
  return [...byLabel.values()];
}

/** Adds gaps that no plan has, each with its finding unless the change leaves it alone. */
export function withFurtherGaps(
  report: TemplateReport,
  gaps: readonly Gap[],
  { severities }: Pick<Settings, "severities">,
): TemplateReport {
  const more = judgeReach({ scenarios: [], gaps }, severities).map((judged) => findingOf(judged, report.path));
  const findings = [...report.findings, ...more].sort(byImportance);
  return withGaps({ ...report, verdict: verdictOf(findings), findings }, gaps);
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

export function byImportance(a: Finding, b: Finding): number {
  return (
    Number(a.status === "existing") - Number(b.status === "existing") ||
    RANK[b.severity] - RANK[a.severity] ||
    RULE_IDS.indexOf(a.rule) - RULE_IDS.indexOf(b.rule)
  );
}
