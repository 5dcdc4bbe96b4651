import { digestOf } from "../core/digest.ts";
import type { Severity } from "../core/rule-ids.ts";
import type { Rule } from "../model/finding.ts";
import { RULES } from "../rules/rules.ts";
import { urlPath } from "./markdown-escape.ts";
import type { Edit, Patch } from "./patches.ts";
import { placeCaveat, placeOf } from "./phrases.ts";
import type { Finding, Report, TemplateReport } from "./report.ts";

const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const LEVELS: Readonly<Record<Severity, string>> = { error: "error", warning: "warning", notice: "note" };

/** What the rule reference says of a rule. */
export type RuleText = Pick<Rule, "severity" | "description" | "remedy"> & { readonly id: string };

/**
 * The findings as SARIF 2.1.0, ending in a line break. Older ones are `unchanged`. Allowed ones are left out, since
 * GitHub's code scanning ignores `suppressions` and would open an alert for each.
 */
export function printSarif({ templates }: Report, rules: readonly RuleText[] = RULES): string {
  const open = templates.flatMap((template) =>
    template.findings.filter(({ status }) => status !== "allowed").map((finding) => ({ finding, template })),
  );
  const used = new Set<string>(open.map(({ finding }) => finding.rule));
  const run = {
    tool: { driver: { name: "template-guard", rules: rules.filter(({ id }) => used.has(id)).map(descriptorOf) } },
    columnKind: "utf16CodeUnits",
    results: open.map(({ finding, template }) => resultOf(finding, template)),
  };
  return `${JSON.stringify({ $schema: SCHEMA, version: "2.1.0", runs: [run] }, undefined, 2)}\n`;
}

/** Code scanning requires all three texts. */
function descriptorOf({ id, severity, description, remedy }: RuleText): object {
  return {
    id,
    shortDescription: { text: description.split(/(?<=\.) /)[0] },
    fullDescription: { text: description },
    help: { text: remedy },
    defaultConfiguration: { level: LEVELS[severity] },
  };
}

function resultOf(finding: Finding, { path, deployment }: TemplateReport): object {
  const { rule, severity, status, message, remedy, object, scenario, patch } = finding;
  const caveat = placeCaveat(finding);
  const place = caveat === "" ? "" : ` See ${placeOf(finding)}${caveat}.`;
  const identity = JSON.stringify([
    path,
    rule,
    object,
    scenario,
    finding.headline,
    ...(deployment ? [deployment] : []),
  ]);
  return {
    ruleId: rule,
    level: LEVELS[severity],
    message: messageOf(`${message}${place} Fix: ${remedy}`),
    locations: [{ physicalLocation: { artifactLocation: { uri: urlPath(finding.file) }, region: regionOf(finding) } }],
    partialFingerprints: { "finding/v1": digestOf(identity) },
    baselineState: status === "existing" ? "unchanged" : "new",
    fixes: patch?.edits.length ? [{ description: messageOf(remedy), artifactChanges: changesOf(patch) }] : undefined,
    properties: { template: path, deployment, object, scenario },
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
