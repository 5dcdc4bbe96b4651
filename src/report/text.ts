import { count } from "../core/wording.ts";
import { deploymentLabel } from "../model/deployment.ts";
import { type DiffLine, diffsOf } from "./patches.ts";
import {
  adviceOn,
  commitsChecked,
  describeChange,
  describeReach,
  notesOf,
  objectNamer,
  placeCaveat,
  placeOf,
  storyOf,
  tally,
} from "./phrases.ts";
import { plain } from "./plain.ts";
import type { ChangeReport, Finding, Report, TemplateReport, Verdict } from "./report.ts";

const WIDTH = 100;
const EXCERPT_WIDTH = 120;

const STYLES = { bold: "1", dim: "2", red: "1;31", green: "1;32", yellow: "1;33", cyan: "1;36" } as const;
type Style = keyof typeof STYLES;
type Paint = (style: Style, text: string) => string;

export const VERDICT_STYLES: Readonly<Record<Verdict, Style>> = {
  passed: "green",
  inconclusive: "yellow",
  failed: "red",
};
const SEVERITY_STYLES: Readonly<Record<Finding["severity"], Style>> = {
  error: "red",
  warning: "yellow",
  notice: "cyan",
};
const DIFF_STYLES: Readonly<Record<DiffLine["sign"], Style>> = {
  "+": "green",
  "-": "red",
  " ": "dim",
  "#": "dim",
  "@@": "dim",
};
const SIGNS: Readonly<Record<ChangeReport["action"], readonly [sign: string, style: Style]>> = {
  create: ["+", "green"],
  update: ["~", "cyan"],
  replace: ["±", "yellow"],
  delete: ["-", "red"],
  rejected: ["!", "red"],
  unknown: ["?", "yellow"],
};

/** The report for a terminal or a log, ending in a line break. */
export function printText(report: Report, { color }: { readonly color: boolean }): string {
  const paint = painter(color);
  const blocks = [
    ...report.templates.flatMap((template) => templateBlocks(template, paint)),
    report.reach.flatMap(describeReach).map(plain),
    [closingLine(report, paint)],
  ];
  const shown = blocks.filter((lines) => lines.length > 0);
  return `${shown.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

export function painter(color: boolean): Paint {
  return color ? (style, text) => `\u001b[${STYLES[style]}m${text}\u001b[0m` : (_, text) => text;
}

function templateBlocks(template: TemplateReport, paint: Paint): string[][] {
  const { verdict, path, deployment, changes, findings } = template;
  const current = findings.filter(({ status }) => status !== "existing");
  const name = objectNamer(changes);
  const diffs = diffsOf(current);
  const older = findings.length - current.length;
  const asides = [...notesOf(template), ...(older > 0 ? [`${count(older, "older finding")} not shown.`] : [])];
  return [
    [
      `${paint(VERDICT_STYLES[verdict], verdict.toUpperCase())} ${paint("bold", plain(deploymentLabel({ path, name: deployment })))}`,
      ...checks(template, paint),
    ],
    changes.map((change) => changeLine(change, describeChange(change, name), paint)),
    ...current.map((finding) => findingLines(finding, diffs.get(finding) ?? [], paint)),
    asides.flatMap(wrap).map((line) => `  ${paint("dim", line)}`),
  ];
}

function checks(template: TemplateReport, paint: Paint): string[] {
  const rows = template.checks.map(({ name, result, link }) => ({
    name: plain(name).trim(),
    result: plain(link ? `${result} (${link})` : result),
  }));
  const width = Math.max(0, ...rows.map(({ name }) => name.length));
  return rows.map(({ name, result }) => `  ${paint("dim", name.padEnd(width))}  ${result}`);
}

function changeLine(change: ChangeReport, description: string, paint: Paint): string {
  const [sign, style] = SIGNS[change.action];
  return `  ${paint(style, sign)} ${plain(description)}`;
}

export function findingLines(finding: Finding, diff: readonly DiffLine[], paint: Paint): string[] {
  const allowed = finding.status === "allowed";
  const style = allowed ? "dim" : SEVERITY_STYLES[finding.severity];
  const label = paint(style, `${allowed ? "allowed" : finding.severity} [${finding.rule}]`);
  const { headline, explanation } = storyOf(finding);
  const { lead, text: advice } = adviceOn(finding);
  const body = [
    ...wrap(headline).map((line) => paint("bold", line)),
    ...wrap(explanation),
    ...workspaceLines(finding),
    ...excerptLines(finding, style, paint),
    ...wrap(`${lead} ${advice}`).map((line, index) => (index === 0 ? line.replace(lead, paint("green", lead)) : line)),
    ...diff.map(({ sign, text }) => `  ${paint(DIFF_STYLES[sign], `${sign} ${plain(text)}`.trimEnd())}`),
  ];
  return [`  ${label} ${plain(placeOf(finding))}${placeCaveat(finding)}`, ...body.map((line) => `    ${line}`)];
}

export function workspaceLines({ workspaces }: Finding): string[] {
  return (workspaces?.list ?? []).map((line) => `- ${plain(line)}`);
}

function excerptLines({ excerpt, line }: Finding, style: Style, paint: Paint): string[] {
  if (excerpt === undefined) return [];
  const { text, column, endColumn } = excerpt;
  // A long line is shown from just before the underline.
  const from = text.length > EXCERPT_WIDTH ? Math.max(0, column - 1 - EXCERPT_WIDTH / 4) : 0;
  const to = Math.min(text.length, from + EXCERPT_WIDTH);
  const upTo = (end: number): string => plain(`${from > 0 ? "…" : ""}${text.slice(from, end)}`);
  const indent = upTo(column - 1).length;
  const underline = "^".repeat(Math.max(1, upTo(Math.min(endColumn - 1, to)).length - indent));
  const number = String(line);
  return [
    `${paint("dim", `${number} |`)} ${upTo(to).trimEnd()}${to < text.length ? "…" : ""}`,
    `${paint("dim", `${" ".repeat(number.length)} |`)} ${" ".repeat(indent)}${paint(style, underline)}`,
  ];
}

function closingLine(report: Report, paint: Paint): string {
  const commits = commitsChecked(report)?.replace("checked ", "").replaceAll("`", "");
  const aside = commits === undefined ? "" : ` ${paint("dim", `(${plain(commits)})`)}`;
  return `${paint(VERDICT_STYLES[report.verdict], tally(report))}${aside}`;
}

/** Breaks at spaces outside code spans. Each line is made plain on its own, since any word may come to start one. */
export function wrap(text: string): string[] {
  const lines: string[] = [];
  for (const word of plain(text).match(/(?:`[^`]*`|\S)+/g) ?? []) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < WIDTH - 4) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines.map(plain);
}
