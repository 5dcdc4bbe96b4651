import { type Settings, settingsFor } from "../../config/settings.ts";
import { showText } from "../../core/symbolic.ts";
import { kindOf } from "../../kube/manifest.ts";
import type { Judgement } from "../../model/finding.ts";
import { shownName, subjectOf } from "../../model/naming.ts";
import type { Change, Plan, PlannedDeployment } from "../../model/plan.ts";
import { type JudgingContext, judge } from "../../rules/judge.ts";
import { labelsRequiredIn } from "../../rules/required-labels.ts";
import type { ChangeReport, TemplateReport } from "../report.ts";
import { checksOf } from "./checks.ts";
import { findingOf } from "./finding.ts";
import { labelChangesOf } from "./label-changes.ts";
import { verdictOf } from "./verdict.ts";

export function judgementsOn(planned: PlannedDeployment, settings: Settings): Judgement[] {
  return judge(planned, contextOf(planned, settings));
}

/** Plain data, which holds on to nothing of the plan. Waivers are not yet applied. */
export function reportOn(
  planned: PlannedDeployment,
  settings: Settings,
  judgements: readonly Judgement[] = judgementsOn(planned, settings),
): TemplateReport {
  const { deployment, update, notes } = planned;
  const { path, basePath = path, renderer } = deployment;
  const context = contextOf(planned, settings);
  const findings = judgements.map((judgement) => findingOf(judgement, path));
  const labelChanges = update.changes.flatMap(labelChangesOf);
  return {
    path,
    ...(basePath !== path && { previousPath: basePath }),
    renderer,
    verdict: verdictOf(findings),
    changes: changesIn(update),
    findings,
    checks: [...checksOf(update, labelChanges, labelsRequiredIn(update, context)), ...(planned.checks ?? [])],
    labelChanges,
    notes,
  };
}

function contextOf({ deployment: { path, basePath = path } }: PlannedDeployment, settings: Settings): JudgingContext {
  return { requiredLabels: settingsFor(settings, basePath).requiredLabels, severities: settings.severities };
}

function changesIn({ changes }: Plan): ChangeReport[] {
  const failing = changes.filter(({ failsPlan }) => failsPlan);
  if (failing.length === 0) return changes.flatMap(changeReport);
  return failing.flatMap((change) =>
    changeReport({ ...change, action: "rejected", restartsPods: false, destroysData: false }),
  );
}

function changeReport(change: Change): ChangeReport[] {
  const { action, restartsPods, destroysData } = change;
  if (action === "none" || action === "forget") return [];
  const object = change.after ?? subjectOf(change);
  const { address } = object;
  const kind = showText(kindOf(object.manifest));
  return [
    { ...(address !== undefined && { address }), kind, name: shownName(object), action, restartsPods, destroysData },
  ];
}
