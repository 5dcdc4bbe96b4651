import type { Settings } from "../config/settings.ts";
import type { JsonObject } from "../core/json.ts";
import type { RuleId } from "../core/rule-ids.ts";
import type { Judgement } from "../model/finding.ts";
import type { PlannedDeployment } from "../model/plan.ts";
import { judgementsOn, reportOn } from "../report/build/template.ts";
import { type Acceptance, withWaivers } from "../report/build/waivers.ts";
import type { TemplateReport } from "../report/report.ts";
import type { TreePair } from "../source/tree.ts";

/** The rules that have a fixer. Listed here, so that a check without such a finding loads none. */
export const FIXABLE: readonly RuleId[] = [
  "selector-immutable",
  "label-invalid",
  "name-invalid",
  "data-loss",
  "immutable-field",
  "required-labels",
  "unstable-identity",
];

export interface PatchOptions {
  /** What is accepted is meant, and no patch undoes it. */
  readonly acceptance?: Acceptance;
  readonly crds?: readonly JsonObject[];
}

/** `reportOn`, with a verified patch on each new finding that has one. Waivers are not yet applied. */
export async function reportWithPatches(
  planned: PlannedDeployment,
  pair: TreePair,
  settings: Settings,
  { acceptance, crds = [] }: PatchOptions = {},
): Promise<TemplateReport> {
  const judgements = judgementsOn(planned, settings);
  const report = reportOn(planned, settings, judgements);
  const wanted = worthFixing(judgements, report, acceptance).filter(({ isNew }) => isNew);
  if (wanted.length === 0) return report;
  const { patchesFor } = await import("./patches.ts");
  const patches = await patchesFor({ pair, planned, findings: judgements }, wanted, { settings, crds });
  const findings = report.findings.map((finding, index) => {
    const patch = patches.get(judgements[index] as Judgement);
    return patch ? { ...finding, patch } : finding;
  });
  return { ...report, findings };
}

/** Those with a fixer and no waiver, however old. `report` is made from the judgements. */
export function worthFixing(
  judgements: readonly Judgement[],
  report: TemplateReport,
  acceptance: Acceptance | undefined,
): Judgement[] {
  const asNew = { ...report, findings: report.findings.map((finding) => ({ ...finding, status: "new" as const })) };
  const { findings } = acceptance ? withWaivers(asNew, acceptance) : asNew;
  return judgements.filter(({ rule }, index) => FIXABLE.includes(rule.id) && findings[index]?.status === "new");
}
