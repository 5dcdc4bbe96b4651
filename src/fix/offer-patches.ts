import type { Judgement } from "../model/finding.ts";
import { type Acceptance, withWaivers } from "../report/build/waivers.ts";
import type { TemplateReport } from "../report/report.ts";
import { FIXERS } from "./fixers.ts";
import type { Checked } from "./verify.ts";

/** The report, with a verified patch on each new finding that has one. What is accepted is meant, so no patch undoes it. */
export async function withPatches(
  report: TemplateReport,
  checked: Checked,
  acceptance: Acceptance,
): Promise<TemplateReport> {
  const { findings: judgements } = checked;
  const wanted = worthFixing(judgements, report, acceptance).filter(({ isNew }) => isNew);
  if (wanted.length === 0) return report;
  const { patchesFor } = await import("./patches.ts");
  const patches = await patchesFor(checked, wanted);
  const findings = report.findings.map((finding, index) => ({
    ...finding,
    ...patches.get(judgements[index] as Judgement),
  }));
  return { ...report, findings };
}

/** Those with a fixer and no waiver, however old. `report` is made from the judgements. */
export function worthFixing(
  judgements: readonly Judgement[],
  report: TemplateReport,
  acceptance: Acceptance,
): Judgement[] {
  const asNew = { ...report, findings: report.findings.map((finding) => ({ ...finding, status: "new" as const })) };
  const { findings } = withWaivers(asNew, acceptance);
  return judgements.filter(
    ({ rule }, index) => FIXERS.some(({ rules }) => rules.includes(rule.id)) && findings[index]?.status === "new",
  );
}
