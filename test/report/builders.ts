import type { AuditReport } from "../../src/report/audit.ts";
import { worstVerdict } from "../../src/report/gate.ts";
import type { Finding, Report, TemplateReport } from "../../src/report/report.ts";

export function finding(fields: Partial<Finding> = {}): Finding {
  return {
    rule: "selector-immutable",
    severity: "error",
    status: "new",
    headline: "The Deployment is replaced.",
    message: "The Deployment is replaced. Its selector gains `tier`.",
    remedy: "Leave `local.labels` alone.",
    file: "templates/devbox/main.tf",
    line: 21,
    scenario: "update",
    ...fields,
  };
}

export function passed(name: string, fields: Partial<TemplateReport> = {}): TemplateReport {
  return {
    path: `templates/${name}`,
    renderer: "terraform",
    verdict: "passed",
    changes: [{ kind: "Deployment", name: "web", action: "update", restartsPods: true, destroysData: false }],
    findings: [],
    checks: [{ name: "Selector", result: "unchanged" }],
    labelChanges: [],
    notes: [],
    ...fields,
  };
}

export function failed(name: string, findings: readonly Finding[] = [finding()]): TemplateReport {
  return passed(name, { verdict: "failed", findings, checks: [{ name: "Selector", result: "changed" }] });
}

export function reportOf(...templates: TemplateReport[]): Report {
  const commits = { base: "b".repeat(40), head: "c".repeat(40) };
  return { schemaVersion: 1, verdict: worstVerdict(templates), ...commits, templates, reach: [] };
}

export function numbered<Item>(amount: number, make: (name: string) => Item): Item[] {
  return Array.from({ length: amount }, (_, index) => make(`t${index}`));
}

/** The same for an audit. */
export function auditFullOf(text: string): AuditReport {
  const report = reportFullOf(text);
  const selectedBy = [{ selector: text, role: "policy" as const, certain: true }];
  const labels = { labels: {}, missing: [text], onlyAnnotations: [text], hasUnknownLabels: false };
  const workloads = [{ kind: text, name: text, ...labels, selectedBy, answer: "missed" as const }];
  return {
    ...report,
    selector: text,
    templates: report.templates.map((each) => ({ ...each, requiredLabels: [text], workloads })),
  };
}

/** A report with `text` in every field that a pull request, or a fork's saved report, can fill. */
export function reportFullOf(text: string): Report {
  const patch = { edits: [{ file: text, line: 1, removed: [text], added: [text] }] };
  const excerpt = { text, column: 1, endColumn: 2 };
  const words = { headline: text, message: `${text} ${text}`, remedy: text, file: text, object: text, excerpt };
  const template = passed("", {
    path: text,
    previousPath: text,
    verdict: "failed",
    findings: [
      finding({ ...words, patch }),
      finding({ ...words, status: "allowed", waiver: { reason: text } }),
      finding({ ...words, status: "existing" }),
    ],
    changes: [{ kind: text, name: text, address: text, action: "replace", restartsPods: true, destroysData: true }],
    checks: [{ name: text, result: text }],
    labelChanges: [{ object: text, place: "selector", key: text, before: text, after: text }],
    notes: [text],
    reach: [{ selector: `a${text}`, lost: [`b${text}`], gained: [`c${text}`] }],
  });
  return { ...reportOf(template), reach: [{ selector: text, lost: [text], gained: [text] }] };
}
