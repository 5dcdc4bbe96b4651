import { code, count, listOf } from "../core/wording.ts";
import { renderError } from "../rules/render-error.ts";
import type { DriftedObject, DriftReport, KeyDrift, TemplateDrift } from "./drift.ts";
import { prose } from "./markdown-escape.ts";
import { plain } from "./plain.ts";
import type { Finding, TemplateReport } from "./report.ts";
import { printSarif, type RuleText } from "./sarif.ts";

export function printDriftText(report: DriftReport): string {
  const blocks = report.templates.map((template) => [
    `${headingOf(template)} ${template.path}`,
    ...template.drifted.flatMap((object) => [
      `  ${titleOf(object)} (${object.file}:${object.line})`,
      ...[...object.differences.map(describeKey), adviceOn(object)].map((line) => `    ${line}`),
      ...(object.command ? [`      ${object.command}`] : []),
    ]),
    ...asidesOf(template).map((line) => `  ${line}`),
  ]);
  return `${[...blocks, [driftTally(report)]].map((lines) => lines.map(plain).join("\n")).join("\n\n")}\n`;
}

export function printDriftMarkdown(report: DriftReport): string {
  const sections = report.templates.flatMap((template) => [
    `#### ${headingOf(template)} ${prose(code(template.path))}`,
    ...template.drifted.flatMap((object) => [
      prose(`${titleOf(object)}:`),
      object.differences.map((each) => `- ${prose(describeKey(each))}`).join("\n"),
      prose(adviceOn(object)),
      // The line starts with `kubectl`, so it cannot close the fence.
      ...(object.command ? [`\`\`\`sh\n${plain(object.command)}\n\`\`\``] : []),
    ]),
    ...asidesOf(template).map(prose),
  ]);
  return `${[`### ${report.verdict === "passed" ? "✅" : "❌"} ${driftTally(report)}`, ...sections].join("\n\n")}\n`;
}

const DRIFT: RuleText = {
  id: "drift",
  severity: "error",
  description: "A running object's labels or selector differ from its template's.",
  remedy: "Bring the object in step with its template, as the result describes.",
};

export function printDriftSarif({ verdict, templates }: DriftReport): string {
  const entries = templates.map(({ path, drifted, errors }): TemplateReport => {
    const findings = [...errors.map((error) => findingOf("render-error", error)), ...drifted.map(driftFinding)];
    return { path, renderer: "yaml", verdict, findings, changes: [], checks: [], labelChanges: [], notes: [] };
  });
  return printSarif({ schemaVersion: 1, verdict, templates: entries, reach: [] }, [renderError, DRIFT]);
}

function driftFinding(object: DriftedObject): Finding {
  const message = [`${titleOf(object)} has drifted.`, ...object.differences.map(describeKey)].join(" ");
  const remedy = [adviceOn(object), object.command ?? []].flat().join(" ");
  // Drift is no rule of the gate, but SARIF wants an id for every result.
  return { ...findingOf("drift" as Finding["rule"], { file: object.file, line: object.line, message }), remedy };
}

function findingOf(rule: Finding["rule"], error: TemplateDrift["errors"][number]): Finding {
  const remedy = "Correct the template.";
  return { rule, severity: "error", status: "new", scenario: "update", headline: error.message, remedy, ...error };
}

function headingOf({ drifted, errors, compared }: TemplateDrift): string {
  if (errors.length > 0) return "FAILED";
  return drifted.length > 0 ? "DRIFTED" : compared > 0 ? "IN STEP" : "NOT COMPARED";
}

function titleOf({ kind, name, namespace }: DriftedObject): string {
  return `${code(`${kind}/${name}`)}${namespace === undefined ? "" : ` in ${code(namespace)}`}`;
}

function describeKey({ place, key, live, wanted }: KeyDrift): string {
  const subject = `Its ${place}`;
  const plural = place === "selector" ? "s" : "";
  if (live === undefined) return `${subject} lack${plural} ${code(`${key}=${wanted}`)}.`;
  const holds = `${subject} hold${plural} ${code(`${key}=${live}`)}`;
  return wanted === undefined ? `${holds}, which should not be there.` : `${holds}, which should be ${code(wanted)}.`;
}

function adviceOn({ kind, repair, templates = [], differences, restartsPods }: DriftedObject): string {
  const unknown = listOf([...new Set(differences.flatMap(({ key, known }) => (known ? [] : [code(key)])))]);
  const reapply = `Apply the template again, or update the workspace: the value of ${unknown} cannot be told from here.`;
  switch (repair) {
    case "recreate":
      return `This is immutable, so recreate the ${kind}: delete it, then apply the template or restart the workspace.`;
    case "reapply":
      return reapply;
    case "ambiguous":
      if (templates.length === 1)
        return "The template makes several objects like it, which differ, so there is no patch.";
      return `It may come from ${listOf(templates.map(code))}, which differ. Name one of them to get its repair.`;
    case "patch":
      return `${unknown && `${reapply} `}This restores ${unknown ? "the rest" : "it"}${restartsPods ? ", and restarts its pods" : ""}:`;
  }
}

function asidesOf({ errors, notes }: TemplateDrift): string[] {
  return [...errors.map(({ file, line, message }) => `${code(`${file}:${line}`)}: ${message}`), ...notes];
}

function driftTally({ templates }: DriftReport): string {
  const drifted = templates.flatMap((template) => template.drifted).length;
  const broken = templates.filter(({ errors }) => errors.length > 0).length;
  const start = drifted > 0 ? `${count(drifted, "object has", "objects have")} drifted` : "No drift";
  const compared = templates.filter((template) => template.compared > 0).length;
  const rest = broken > 0 ? `; ${count(broken, "template does", "templates do")} not render` : "";
  return `${start}, with live objects found for ${compared} of ${count(templates.length, "template")}${rest}`;
}
