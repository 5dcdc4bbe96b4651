import type { Role } from "../kube/selecting/table.ts";
import { deploymentLabel } from "../model/deployment.ts";
import { type FailOn, gateFails } from "./gate.ts";
import type { Finding, Report, TemplateReport } from "./report.ts";

/** A report in which nothing changes. Hazards are `existing`; what fails the audit is `new`. */
export interface AuditReport extends Report {
  /** The selector that was asked about. */
  readonly selector?: string;
  readonly templates: readonly AuditedTemplate[];
}

export interface AuditedTemplate extends TemplateReport {
  readonly requiredLabels: readonly string[];
  readonly workloads: readonly AuditedWorkload[];
}

export interface AuditedWorkload {
  readonly address?: string;
  readonly kind: string;
  readonly name: string;
  /** Its pods' labels. */
  readonly labels: Readonly<Record<string, string>>;
  /** Required labels that its pods lack. */
  readonly missing: readonly string[];
  /** Those of them that are annotations instead. */
  readonly onlyAnnotations: readonly string[];
  /** It may have further labels, from a value that the repository does not hold. */
  readonly hasUnknownLabels: boolean;
  /** `certain` is false where the repository does not say whether the namespaces match. */
  readonly selectedBy: readonly { readonly selector: string; readonly role: Role; readonly certain: boolean }[];
  /** What the selector that was asked about makes of it. */
  readonly answer?: "selected" | "missed" | "unknown";
}

/** Hazards fail an audit only with `warning`. */
export function auditFails(report: AuditReport, failOn: FailOn): boolean {
  return (
    gateFails(report, failOn) || (failOn === "warning" && report.templates.some((each) => hazardsOf(each).length > 0))
  );
}

export function hazardsOf({ findings }: TemplateReport): Finding[] {
  return findings.filter(({ status, severity }) => status === "existing" && severity !== "notice");
}

/** A Terraform root is listed once for each of its var files. */
export function auditedName({ path, deployment }: Pick<TemplateReport, "path" | "deployment">): string {
  return deploymentLabel({ path, name: deployment });
}
