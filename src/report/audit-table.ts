/** What the audit's printers share. All of it is prose as in a report: plain text with `code spans`. */

import { code, count, listOf } from "../core/wording.ts";
import { isPeer } from "../kube/selecting/table.ts";
import { type AuditedTemplate, type AuditedWorkload, type AuditReport, auditedName, hazardsOf } from "./audit.ts";

const ANSWERS = { selected: "selected", missed: "MISSED", unknown: "cannot tell" } as const;

/** The headings, then a row for each workload, or one for a template that has none. */
export function auditTable({ selector, templates }: AuditReport): string[][] {
  const hasRequired = templates.some(({ requiredLabels }) => requiredLabels.length > 0);
  const row = (path: string, pods: string, answer: string, labels: string, by: string, hazards: string): string[] => [
    ...[path, pods],
    ...(selector === undefined ? [] : [answer]),
    ...(hasRequired ? [labels] : []),
    ...[by, hazards],
  ];
  const rows = templates.flatMap((template) => {
    const { workloads, requiredLabels } = template;
    const path = auditedName(template);
    const hazards = String(hazardsOf(template).length || "none");
    if (workloads.length === 0)
      return [row(code(path), isBroken(template) ? "does not render" : "none seen", "", "", "", hazards)];
    return workloads.map((workload, at) =>
      row(
        at === 0 ? code(path) : "",
        code(`${workload.kind}/${workload.name}`),
        workload.answer ? ANSWERS[workload.answer] : "",
        labelsCell(workload, requiredLabels),
        selectorsCell(workload),
        at === 0 ? hazards : "",
      ),
    );
  });
  return rows.length === 0
    ? []
    : [row("Template", "Pods", "Selector", "Required labels", "Selected by", "Hazards"), ...rows];
}

function labelsCell(
  { missing, onlyAnnotations, hasUnknownLabels }: AuditedWorkload,
  required: readonly string[],
): string {
  if (required.length === 0) return "";
  const carried = `${hasUnknownLabels && missing.length > 0 ? "at least " : ""}${required.length - missing.length} of ${required.length}`;
  return onlyAnnotations.length > 0 ? `${carried}; ${onlyAnnotations.length} only in annotations` : carried;
}

function selectorsCell({ selectedBy }: AuditedWorkload): string {
  const names = selectedBy.map(({ selector, role, certain }) => {
    const caveats = [...(isPeer(role) ? [`${role} peer`] : []), ...(certain ? [] : ["if in its namespace"])];
    return `${code(selector)}${caveats.length > 0 ? ` (${caveats.join(", ")})` : ""}`;
  });
  return listOf(names) || "nothing";
}

/** The sentences that close the report. The last one is its tally. */
export function auditSummary({ selector, templates }: AuditReport): string[] {
  const having = (test: (workload: AuditedWorkload) => boolean): string[] =>
    templates.filter(({ workloads }) => workloads.some(test)).map((template) => code(auditedName(template)));
  const annotated = having(({ onlyAnnotations }) => onlyAnnotations.length > 0);
  const missed = having(({ answer }) => answer === "missed");
  const [broken, undecided] = [
    templates.filter(isBroken),
    templates.filter(({ verdict }) => verdict === "inconclusive"),
  ];
  const parts = [
    ...(selector === undefined ? [] : [`${code(selector)} misses pods in ${missed.length || "none"}`]),
    ...(undecided.length > 0 ? [`${undecided.length} cannot be decided`] : []),
    ...(broken.length > 0 ? [`${count(broken.length, "does", "do")} not render`] : []),
    `${count(templates.filter((template) => hazardsOf(template).length > 0).length, "has", "have")} hazards`,
  ];
  return [
    ...(annotated.length > 0
      ? [`Required labels are only annotations, which no selector can see, in ${listOf(annotated, 50)}.`]
      : []),
    templates.length === 0
      ? "No template found."
      : `${count(templates.length, "template")} audited: ${parts.join("; ")}.`,
  ];
}

function isBroken({ findings }: AuditedTemplate): boolean {
  return findings.some(({ rule, status }) => rule === "render-error" && status === "new");
}
