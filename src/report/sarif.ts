import { createHash } from "node:crypto";
import type { Severity } from "../core/rule-ids.ts";
import { urlPath } from "./markdown-escape.ts";
import type { Edit, Patch } from "./patches.ts";
import { placeCaveat, placeOf } from "./phrases.ts";
import type { Finding, Report, TemplateReport } from "./report.ts";

const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const LEVELS: Readonly<Record<Severity, string>> = { error: "error", warning: "warning", notice: "note" };

/** The findings as SARIF 2.1.0, ending in a line break. Older ones are `unchanged`, allowed ones suppressed. */
export function printSarif({ templates }: Report): string {
  const rules = [...new Set(templates.flatMap(({ findings }) => findings.map(({ rule }) => rule)))];
  const run = {
    tool: { driver: { name: "template-guard", rules: rules.map((id) => ({ id })) } },
    columnKind: "utf16CodeUnits",
    results: templates.flatMap((template) => template.findings.map((finding) => resultOf(finding, template))),
  };
  return `${JSON.stringify({ $schema: SCHEMA, version: "2.1.0", runs: [run] }, undefined, 2)}\n`;
}

function resultOf(finding: Finding, { path }: TemplateReport): object {
  const { rule, severity, status, message, remedy, object, scenario, waiver, patch } = finding;
  const caveat = placeCaveat(finding);
  const place = caveat === "" ? "" : ` See ${placeOf(finding)}${caveat}.`;
  const identity = JSON.stringify([path, rule, object, scenario, finding.headline]);
  return {
    ruleId: rule,
    level: LEVELS[severity],
    message: messageOf(`${message}${place} Fix: ${remedy}`),
    locations: [{ physicalLocation: { artifactLocation: { uri: urlPath(finding.file) }, region: regionOf(finding) } }],
    partialFingerprints: { "finding/v1": createHash("sha256").update(identity).digest("hex") },
    baselineState: status === "existing" ? "unchanged" : "new",
    suppressions: status === "allowed" ? [{ kind: "external", justification: waiver?.reason }] : [],
    fixes: patch?.edits.length ? [{ description: messageOf(remedy), artifactChanges: changesOf(patch) }] : undefined,
    properties: { template: path, object, scenario },
  };
}

/** In a SARIF message, square brackets make links and braces make placeholders. */
function messageOf(text: string): object {
  return { text: text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&") };
}

/** A line of base would be another line in the commit that the results are for, so it is only named in the message. */
function regionOf({ line, excerpt, inBase }: Finding): object {
  if (inBase) return { startLine: 1 };
  return { startLine: line, startColumn: excerpt?.column, endColumn: excerpt?.endColumn };
}

function changesOf({ edits }: Patch): object[] {
  return [...new Set(edits.map(({ file }) => file))].map((file) => ({
    artifactLocation: { uri: urlPath(file) },
    replacements: edits.filter((edit) => edit.file === file).map(replacementOf),
  }));
}

function replacementOf({ line, removed, added }: Edit): object {
  return {
    deletedRegion: { startLine: line, startColumn: 1, endLine: line + removed.length, endColumn: 1 },
    insertedContent: { text: added.map((text) => `${text}\n`).join("") },
  };
}
