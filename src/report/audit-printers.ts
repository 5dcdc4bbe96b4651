import { code } from "../core/wording.ts";
import type { AuditedTemplate, AuditReport } from "./audit.ts";
import { auditedName } from "./audit.ts";
import { auditSummary, auditTable } from "./audit-table.ts";
import { ICONS, SHORTENED } from "./markdown.ts";
import { cell, prose } from "./markdown-escape.ts";
import { fullMessage, placeOf } from "./phrases.ts";
import { plain } from "./plain.ts";
import type { Finding } from "./report.ts";
import { findingLines, painter, VERDICT_STYLES, workspaceLines, wrap } from "./text.ts";

/** A longer cell pushes its own row out, and not the whole column. */
const WIDEST_COLUMN = 60;

/** The table, then each template's findings: in full if they fail the audit, and otherwise in a line. */
export function printAuditText(report: AuditReport, { color }: { readonly color: boolean }): string {
  const paint = painter(color);
  const table = auditTable(report).map((row) => row.map((text) => plain(text.replaceAll("`", ""))));
  const widths = (table[0] ?? []).map((_, at) => table.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0));
  const rows = table.map((row) =>
    plain(
      row
        .map((text, at) => text.padEnd(Math.min(widths[at] ?? 0, WIDEST_COLUMN)))
        .join("  ")
        .trimEnd(),
    ),
  );
  const details = report.templates
    .filter(hasDetails)
    .map(({ findings, notes, ...template }) => [
      paint("bold", plain(auditedName(template))),
      ...findings.flatMap((finding) =>
        finding.status === "existing"
          ? [
              ...wrap(`${finding.severity} [${finding.rule}] ${fullMessage(finding)} (${placeOf(finding)})`),
              ...workspaceLines(finding),
            ].map((line, at) => `${at === 0 ? "  " : "    "}${line}`)
          : findingLines(finding, [], paint),
      ),
      ...notes.flatMap(wrap).map((line) => `  ${paint("dim", line)}`),
    ]);
  const summary = auditSummary(report);
  const blocks = [
    rows.map((row, at) => (at === 0 ? paint("dim", row) : row)),
    ...details,
    ...summary.slice(0, -1).map(wrap),
    [paint(VERDICT_STYLES[report.verdict], plain(summary.at(-1) ?? ""))],
  ];
  return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n")}\n`;
}

/** To stay within `maxBytes`, the findings are dropped first, and then the table. */
export function printAuditMarkdown(report: AuditReport, { maxBytes }: { readonly maxBytes?: number } = {}): string {
  const top = [
    `## ${ICONS[report.verdict]} Audit ${report.verdict.toUpperCase()}`,
    ...auditSummary(report).reverse().map(prose),
  ];
  const [headings, ...rows] = auditTable(report).map((row) => `| ${row.map(cell).join(" | ")} |`);
  const table = headings === undefined ? [] : [[headings, headings.replace(/[^|]+/g, "---"), ...rows].join("\n")];
  const details = report.templates
    .filter(hasDetails)
    .flatMap(({ findings, notes, ...template }) => [
      `#### ${prose(code(auditedName(template)))}`,
      [...findings.map(findingItem), ...notes.map(prose)].map((item) => `- ${item}`).join("\n"),
    ]);
  const versions = [
    [...top, ...table, ...details],
    [...top, ...table, SHORTENED],
  ].map((blocks) => `${blocks.join("\n\n")}\n`);
  return (
    versions.find((text) => maxBytes === undefined || Buffer.byteLength(text) <= maxBytes) ??
    `${[...top, SHORTENED].join("\n\n")}\n`
  );
}

function findingItem(finding: Finding): string {
  const { status, severity, rule, workspaces } = finding;
  const message = fullMessage(finding);
  const story =
    status === "new"
      ? `**${severity}:** ${prose(message)}`
      : `${status === "allowed" ? status : severity}: ${prose(message)}`;
  const item = `${story} ${prose(code(placeOf(finding)))} · rule ${prose(code(rule))}`;
  return [item, ...(workspaces?.list ?? []).map(prose)].join("\n  - ");
}

function hasDetails({ findings, notes }: AuditedTemplate): boolean {
  return findings.length + notes.length > 0;
}
