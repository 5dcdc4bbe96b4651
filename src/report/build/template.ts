import type { Settings } from "../../config/settings.ts";
import { fileAndLine } from "../../core/source-range.ts";
import type { Deployment } from "../../model/deployment.ts";
import type { Judgement } from "../../model/finding.ts";
import type { Gap } from "../../model/gap.ts";
import { named, namerAmong, subjectOf } from "../../model/naming.ts";
import type { PlannedDeployment } from "../../model/plan.ts";
import { ruleContextOf } from "../../rules/judge.ts";
import { labelsRequiredIn } from "../../rules/required-labels.ts";
import type { Finding, TemplateReport } from "../report.ts";
import { changesIn } from "./changes.ts";
import { checksOf } from "./checks.ts";
import { findingOf } from "./finding.ts";
import { labelChangesOf } from "./label-changes.ts";
import { verdictOf } from "./verdict.ts";

const MOST_GAPS_SHOWN = 3;

/** Plain data, which holds on to nothing of the plan. Waivers are not yet applied. */
export function reportOn(
  planned: PlannedDeployment,
  judgements: readonly Judgement[],
  settings: Settings,
): TemplateReport {
  const { deployment, update, others, notes } = planned;
  const findings = judgements.map((judgement) =>
    findingOf(withNamespace(judgement), deployment.path, planned.relocate),
  );
  const labelChanges = update.changes.flatMap(labelChangesOf);
  const required = labelsRequiredIn(update, ruleContextOf(deployment, settings));
  const changes = changesIn(update);
  const report = {
    ...bareReport(deployment, findings),
    changes,
    checks: [...(planned.checks ?? []), ...checksOf(planned, changes, labelChanges, required)],
    labelChanges,
    notes,
  };
  return withGaps(
    report,
    [update, ...others].flatMap(({ gaps }) => gaps),
  );
}

export function bareReport(
  { path, basePath = path, renderer, name }: Deployment,
  findings: readonly Finding[],
): TemplateReport {
  return {
    path,
    ...(name !== undefined && { deployment: name }),
    ...(basePath !== path && { previousPath: basePath }),
    ...{ renderer, verdict: verdictOf(findings), changes: [], findings, checks: [], labelChanges: [], notes: [] },
  };
}

/** A gap that the change touches is a finding too. One that it leaves alone is a row of the table. */
export function withGaps(report: TemplateReport, gaps: readonly Gap[]): TemplateReport {
  const distinct = [...new Map(gaps.filter(({ isChild }) => !isChild).map((gap) => [gap.reason, gap])).values()];
  if (distinct.length === 0) return report;
  const listed = distinct.map(({ reason, range }) => ({
    reason,
    ...fileAndLine(range, report.path),
  }));
  const reasons = distinct.filter(({ isLeftAlone }) => isLeftAlone).map(({ reason }) => reason);
  const more =
    reasons.length > MOST_GAPS_SHOWN ? [`The JSON report lists ${reasons.length - MOST_GAPS_SHOWN} more.`] : [];
  const rows =
    reasons.length > 0
      ? [{ name: "Not checked", result: [...reasons.slice(0, MOST_GAPS_SHOWN), ...more].join(" ") }]
      : [];
  return { ...report, gaps: [...(report.gaps ?? []), ...listed], checks: [...report.checks, ...rows] };
}

/** A rule sees one object at a time, so it cannot know that another namespace has one of that name. */
function withNamespace(judgement: Judgement): Judgement {
  const { change, headline, plan } = judgement;
  if (!change) return judgement;
  const object = subjectOf(change);
  return { ...judgement, headline: headline.replace(named(object), () => namerAmong(plan.changes)(object)) };
}
