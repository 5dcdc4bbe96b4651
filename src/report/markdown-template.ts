/** The Markdown for one template, below its heading. */
import { NO_CRD } from "../apply/coverage.ts";
import { capitalize, code, count, listOf } from "../core/wording.ts";
import { countFields, foldFields, labelKeyOf } from "./fold-fields.ts";
import { cell, diffBlock, linkTarget, prose } from "./markdown-escape.ts";
import { reachGraph } from "./markdown-graph.ts";
import { type DiffLine, diffsOf } from "./patches.ts";
import { adviceOn, fullMessage, labelOffer, notesOf, placeCaveat, placeOf, storyOf } from "./phrases.ts";
import { shorten } from "./plain.ts";
import type { ChangeReport, Finding, LabelChange, TemplateReport } from "./report.ts";

const LONGEST_PROSE = 3_000;
const MOST_FIELDS_SHOWN = 40;

export interface Layout {
  /** How many entries of each list are shown. */
  readonly most: number;
  /** Whether the folded sections are there at all. */
  readonly folds: boolean;
  /** Whether patches are there. */
  readonly patches: boolean;
  readonly offerLabels: boolean;
  readonly linkTo: (finding: Finding) => string | undefined;
}

export function templateBlocks(template: TemplateReport, layout: Layout): string[] {
  const current = template.findings.filter(({ status }) => status !== "existing");
  const diffs = diffsOf(layout.patches ? current : []);
  const blocksOf = (some: readonly Finding[]): string[] =>
    limited(some, layout, "finding", (finding) => findingBlock(finding, diffs.get(finding), layout));
  const minor = template.verdict === "failed" ? current.filter(isMinor) : [];
  const findings = blocksOf(minor.length > 0 ? current.filter((finding) => !isMinor(finding)) : current);
  const table = checkTable(template, layout);
  const folds = layout.folds ? foldedSections(template, layout) : [];
  const notes = limited(
    notesOf(template).filter((note) => !note.startsWith(NO_CRD)),
    layout,
    "note",
    (note) => `> ${text(note)}`,
  );
  const graph = reachGraph(template.reach ?? [], layout.most);
  if (template.verdict === "passed") return [...table, ...findings, ...graph, ...notes, ...folds];
  const offer = layout.offerLabels ? labelOffer(template) : undefined;
  return [
    ...findings,
    ...graph,
    ...(offer === undefined ? [] : [prose(offer)]),
    ...notes,
    ...fold(tallyOf(minor), blocksOf(minor)),
    ...(layout.folds ? fold("All checks", table) : []),
    ...folds,
  ];
}

/** Beside an error, these are folded away. */
function isMinor({ status, severity, rule }: Finding): boolean {
  return status === "new" && severity !== "error" && rule !== "undecidable";
}

function tallyOf(findings: readonly Finding[]): string {
  const amounts = ["warning", "notice"].map(
    (kind) => [findings.filter(({ severity }) => severity === kind).length, kind] as const,
  );
  return listOf(amounts.flatMap(([amount, kind]) => (amount > 0 ? count(amount, kind) : [])));
}

function foldedSections(template: TemplateReport, layout: Layout): string[] {
  const { labelChanges, changes } = template;
  const older = template.findings.filter(({ status }) => status === "existing");
  const listed = new Set(changes.flatMap(({ fields = [] }) => fields.map(labelKeyOf)));
  const otherLabels = labelChanges.filter(({ key }) => !listed.has(key));
  const olderItems = limited(
    older,
    layout,
    "finding",
    (one) => `${text(one.workspaces ? fullMessage(one) : one.headline)} ${whereabouts(one, layout)}`,
  );
  return [
    ...fold("Label and selector diff", labelDiff(otherLabels, layout)),
    ...changeFold(changes, layout),
    ...fold("Custom resources of which only metadata is checked", missingCrds(template.notes)),
    ...fold(count(older.length, "older finding"), bullets(olderItems)),
  ];
}

function changeFold(changes: readonly ChangeReport[], layout: Layout): string[] {
  const items = limited(foldFields(changes), layout, "change", ({ heading, lines }) => {
    const fields = limited(lines, { ...layout, most: Math.min(layout.most, MOST_FIELDS_SHOWN) }, "field", text);
    return [text(heading), ...fields].join("\n  - ");
  });
  const [fields, objects] = [countFields(changes), count(changes.length, "changed object")];
  const isAll = changes.every((change) => change.fields?.length);
  const summary =
    fields === 0 ? objects : isAll ? count(fields, "changed field") : `${objects}, ${count(fields, "field")}`;
  return fold(summary, bullets(items));
}

/** Each set of values has a note of its own, and they mostly name the same objects. */
function missingCrds(notes: readonly string[]): string[] {
  const [longest] = notes.filter((note) => note.startsWith(NO_CRD)).sort((a, b) => b.length - a.length);
  return longest === undefined ? [] : [text(longest)];
}

function checkTable({ checks }: TemplateReport, { most }: Layout): string[] {
  const rows = checks
    .slice(0, most)
    .map(
      ({ name, result, link }) => `| ${cell(name)} | ${cell(result)}${link ? ` ([log](${linkTarget(link)}))` : ""} |`,
    );
  return rows.length === 0 ? [] : [["| Check | Result |", "|---|---|", ...rows].join("\n")];
}

function findingBlock(finding: Finding, diff: readonly DiffLine[] | undefined, layout: Layout): string {
  const label = finding.status === "allowed" ? "allowed" : finding.severity;
  const lead = label === "error" || finding.rule === "undecidable" ? "" : `${capitalize(label)}: `;
  const { headline, explanation } = storyOf(finding);
  const story = `**${lead}${text(headline)}** ${text(explanation)}`.trimEnd();
  const workspaces = bullets(limited(finding.workspaces?.list ?? [], layout, "workspace", text));
  const advice = adviceOn(finding);
  const patch = diff === undefined ? [] : [diffBlock(diff)];
  return [story, ...workspaces, whereabouts(finding, layout), `**${advice.lead}** ${text(advice.text)}`, ...patch].join(
    "\n\n",
  );
}

function whereabouts(finding: Finding, { linkTo }: Layout): string {
  const place = prose(code(placeOf(finding)));
  const url = linkTo(finding);
  const linked = url === undefined ? place : `[${place}](${url})`;
  return `${linked}${placeCaveat(finding)} · rule ${prose(code(finding.rule))}`;
}

function labelDiff(changes: readonly LabelChange[], { most }: Layout): string[] {
  const groups = new Map<string, DiffLine[]>();
  for (const { object, place, key, before, after } of changes.slice(0, most)) {
    const heading = `${object}: ${place}`;
    const lines = groups.get(heading) ?? [{ sign: "#", text: heading }];
    if (before !== undefined) lines.push({ sign: "-", text: `${key}: ${before}` });
    if (after !== undefined) lines.push({ sign: "+", text: `${key}: ${after}` });
    groups.set(heading, lines);
  }
  const lines = [...groups.values()].flat();
  return [...(lines.length === 0 ? [] : [diffBlock(lines)]), ...leftOut(changes.length - most, "label")];
}

function limited<Item>(
  items: readonly Item[],
  { most }: Layout,
  noun: string,
  print: (item: Item) => string,
): string[] {
  return [...items.slice(0, most).map(print), ...leftOut(items.length - most, noun)];
}

function leftOut(amount: number, noun: string): string[] {
  return amount > 0 ? [`_${count(amount, `more ${noun}`)} not shown._`] : [];
}

function bullets(items: readonly string[]): string[] {
  return items.length === 0 ? [] : [items.map((item) => `- ${item}`).join("\n")];
}

/** `summary` is HTML, so it must be our own words. */
function fold(summary: string, blocks: readonly string[]): string[] {
  return blocks.length === 0 ? [] : [[`<details><summary>${summary}</summary>`, ...blocks, "</details>"].join("\n\n")];
}

function text(untrusted: string): string {
  return prose(shorten(untrusted, LONGEST_PROSE));
}
