import type { Finding, Verdict } from "../report.ts";

export function verdictOf(findings: readonly Finding[]): Verdict {
  const introduced = findings.filter(({ status }) => status === "new");
  if (introduced.some(({ severity }) => severity === "error")) return "failed";
  return introduced.some(({ rule, severity }) => rule === "undecidable" && severity !== "notice")
    ? "inconclusive"
    : "passed";
}
