import type { Report, TemplateReport, Verdict } from "./report.ts";

/** From the most lenient gate that can fail to the strictest, then the one that cannot. */
export const FAIL_ON = ["error", "inconclusive", "warning", "never"] as const;

export type FailOn = (typeof FAIL_ON)[number];

export const WORST_FIRST: readonly Verdict[] = ["failed", "inconclusive", "passed"];

export function worstVerdict(templates: readonly Pick<TemplateReport, "verdict">[]): Verdict {
  return WORST_FIRST.find((verdict) => templates.some((template) => template.verdict === verdict)) ?? "passed";
}

/** Only what the change introduces counts: verdicts already leave older and allowed findings out. */
export function gateFails(report: Report, failOn: FailOn): boolean {
  switch (failOn) {
    case "error":
      return report.verdict === "failed";
    case "inconclusive":
      return report.verdict !== "passed";
    case "warning":
      return report.verdict !== "passed" || hasNewWarning(report);
    case "never":
      return false;
  }
}

function hasNewWarning(report: Report): boolean {
  return report.templates.some(({ findings }) =>
    findings.some(({ status, severity }) => status === "new" && severity === "warning"),
  );
}
