import { code, count } from "../core/wording.ts";
import { deploymentLabel } from "../model/deployment.ts";
import { WORST_FIRST, worstVerdict } from "./gate.ts";
import { cell, prose, urlPath } from "./markdown-escape.ts";
import { type Layout, templateBlocks } from "./markdown-template.ts";
import { commitsChecked, describeReach, shortestName, tally } from "./phrases.ts";
import { shorten } from "./plain.ts";
import type { Finding, Report, TemplateReport, Verdict } from "./report.ts";

export const DEFAULT_TITLE = "Validation";
const LONGEST_TITLE = 100;
export const ICONS: Readonly<Record<Verdict, string>> = { passed: "✅", inconclusive: "⚠️", failed: "❌" };
export const SHORTENED = "_Shortened to fit. The JSON report has everything._";
const STANDING = "; the result has been the same since that commit";

/** Tried in turn until the text fits. */
const DETAIL: readonly Pick<Layout, "most" | "folds" | "patches">[] = [
  { most: Number.POSITIVE_INFINITY, folds: true, patches: true },
  { most: 50, folds: true, patches: true },
  { most: 20, folds: false, patches: true },
  { most: 5, folds: false, patches: false },
  { most: 1, folds: false, patches: false },
  { most: 0, folds: false, patches: false },
];

export interface MarkdownOptions {
  /** The first word of each heading. */
  readonly title?: string;
  /** Detail is dropped to stay within this size, but the verdict never is. */
  readonly maxBytes?: number;
  /** The commit to name as checked, where the report's head is a test merge that nobody would recognise. */
  readonly headCommit?: string;
  /** The repository's web address, which turns places into links. */
  readonly repositoryUrl?: string;
  /** On a pull request, a failure names the labels that would allow it. */
  readonly offerLabels?: boolean;
  /** The text stays up for later commits that have the same result, and its last line says so. */
  readonly standing?: boolean;
}

/** The whole report, ending in a line break. */
export function printMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const overall = `## ${verdictWords(report.verdict, options)}\n\n${tally(report)}.`;
  const reach = report.reach.flatMap(describeReach);
  return withinSize(report, options, overall, (layout) => [
    ...(report.templates.length === 1 ? [] : [overall]),
    ...report.templates.flatMap((template) => [
      heading(template, report, options),
      ...templateBlocks(template, layout),
    ]),
    ...reach.slice(0, layout.most).map((line) => `- ${prose(line)}`),
  ]);
}

/** The pull-request comment for one of the report's templates. */
export function printComment(template: TemplateReport, report: Report, options: MarkdownOptions = {}): string {
  const verdict = heading(template, report, options);
  return withinSize(report, options, verdict, (layout) => [verdict, ...templateBlocks(template, layout)]);
}

/** One comment for several of the report's templates: a row for each, then whatever was found. */
export function printSummary(
  templates: readonly TemplateReport[],
  report: Report,
  options: MarkdownOptions = {},
): string {
  if (templates.length === 0)
    return `### ☑️ ${titleOf(options)} RESOLVED\n\nThis pull request no longer changes a template.\n`;
  const which = count(templates.length, templates.length < report.templates.length ? "more template" : "template");
  const verdict = `### ${verdictWords(worstVerdict(templates), options)} for ${which}\n\n${tally(report)}.`;
  const sorted = WORST_FIRST.flatMap((kind) => templates.filter((template) => template.verdict === kind));
  const notable = sorted.filter(({ findings }) => findings.some(({ status }) => status !== "existing"));
  return withinSize(report, options, verdict, (layout) => [
    verdict,
    ["| Template | Verdict | Running objects |", "|---|---|---|", ...sorted.map(summaryRow)].join("\n"),
    ...notable.slice(0, layout.most).flatMap((one) => [heading(one, report, options), ...templateBlocks(one, layout)]),
  ]);
}

function summaryRow({ path, deployment: name, verdict, changes, checks }: TemplateReport): string {
  // A template that does not render has no changes either.
  const unchanged = verdict === "passed" ? "no change" : "no change found";
  const effects = [
    ...checks.filter((row) => /^(Chart|Images)$/.test(row.name) && row.result.includes("→")).map((row) => row.result),
    changes.length === 0 ? unchanged : `${changes.length} changed`,
    ...(changes.some(({ restartsPods }) => restartsPods) ? ["pods restart"] : []),
    ...(changes.some(({ destroysData }) => destroysData) ? ["data is lost"] : []),
  ];
  return `| ${cell(code(deploymentLabel({ path, name })))} | ${ICONS[verdict]} ${verdict.toUpperCase()} | ${effects.join("; ")} |`;
}

/** What replaces a comment once its template has left the change. It names no commit, so it is written only once. */
export function printResolved(path: string, options: MarkdownOptions = {}): string {
  const verdict = `### ☑️ ${titleOf(options)} RESOLVED for template ${prose(code(path))}`;
  return `${verdict}\n\nThis pull request no longer changes anything that is checked in this template.\n`;
}

/** Stands in for the report when the check could not run. */
export function printFailure(reason: string): string {
  return `## ❌ The check could not run\n\n${prose(reason)}\n`;
}

/** A `standing` text without the commits in its links and last line, or a trial's link. It is equal for equal results. */
export function withoutCommits(markdown: string): string {
  return markdown
    .trimEnd()
    .replace(new RegExp(`\n<sub>.*${STANDING}</sub>$`), "")
    .replace(/\/blob\/[0-9a-f]{40,64}\//g, "/blob/")
    .replace(/ \(\[log\]\(\S+\)\)/g, "");
}

function withinSize(
  report: Report,
  options: MarkdownOptions,
  verdict: string,
  print: (layout: Layout) => string[],
): string {
  const commits = commitsChecked({ base: report.base, head: options.headCommit ?? report.head });
  const footer = commits === undefined ? [] : [`<sub>${prose(commits)}${options.standing ? STANDING : ""}</sub>`];
  const finish = (blocks: readonly string[]): string => `${[...blocks, ...footer].join("\n\n")}\n`;
  const linkTo = (finding: Finding): string | undefined => urlOf(finding, report, options);
  for (const [level, detail] of DETAIL.entries()) {
    const text = finish([
      ...print({ ...detail, linkTo, offerLabels: options.offerLabels ?? false }),
      ...(level > 0 ? [SHORTENED] : []),
    ]);
    if (options.maxBytes === undefined || Buffer.byteLength(text) <= options.maxBytes) return text;
  }
  return finish([verdict, SHORTENED]);
}

function heading({ path, title, verdict }: TemplateReport, { templates }: Report, options: MarkdownOptions): string {
  if (verdict === "failed" && /\.ya?ml$/.test(path)) return `### ${verdictWords(verdict, options)} for the settings`;
  const allPaths = templates.map((template) => template.path);
  return `### ${verdictWords(verdict, options)} for template ${prose(code(title ?? shortestName(path, allPaths)))}`;
}

function verdictWords(verdict: Verdict, options: MarkdownOptions): string {
  return `${ICONS[verdict]} ${titleOf(options)} ${verdict.toUpperCase()}`;
}

function titleOf({ title = DEFAULT_TITLE }: MarkdownOptions): string {
  return prose(shorten(title, LONGEST_TITLE));
}

function urlOf(
  { file, line, inBase }: Finding,
  report: Report,
  { repositoryUrl }: MarkdownOptions,
): string | undefined {
  const commit = inBase ? report.base : report.head;
  // A browser would resolve `..` and so leave the repository.
  if (repositoryUrl === undefined || commit === undefined || file.split("/").includes("..")) return undefined;
  return `${repositoryUrl}/blob/${urlPath(`${commit}/${file}`)}#L${line}`;
}
