import type { SourceFile } from "../../../core/source-range.ts";
import { type Line, layoutLinesOf } from "./classify-lines.ts";

/** Offsets of new text. Empty where text was only taken out. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A line, cut where it is aligned. */
interface Row {
  readonly line: Line;
  lead: string;
  value: string;
  readonly comment: string;
  readonly ending: string;
  /** It starts in new text. */
  readonly isNew: boolean;
  readonly isEdited: boolean;
}

/**
 * Indents new lines, and aligns `=` and comments around edits, as `terraform fmt` would.
 * The rest of the file stays as it is, tidy or not.
 */
export function laidOut(file: SourceFile, spans: readonly Span[]): string {
  const rows = layoutLinesOf(file).map((line) => rowOf(file.text, line, spans));
  indent(rows);
  for (const row of rows) if (row.isEdited && row.value !== "") align([row]);
  for (const run of runsOf(rows, ({ line }) => line.isAligned)) align(run);
  for (const row of rows) [row.lead, row.value] = [row.lead + row.value, ""];
  for (const run of runsOf(rows, ({ comment }) => comment !== "")) align(run);
  return rows.map(({ lead, comment, ending }) => lead + comment + ending).join("");
}

function rowOf(text: string, line: Line, spans: readonly Span[]): Row {
  const { start, end } = line;
  const ending = /\r?\n$/.exec(text.slice(Math.max(start, end - 2), end))?.[0] ?? "";
  const last = Math.min(end, text.length) - ending.length;
  const { comment = last, equals = comment } = line;
  return {
    line,
    lead: text.slice(start, equals),
    value: text.slice(equals, comment),
    comment: text.slice(comment, last),
    ending,
    isNew: spans.some((span) => span.start <= start && start < span.end),
    isEdited: spans.some((span) => span.start < end && (start < span.end || start === span.start)),
  };
}

/** A line goes one step further in than the line with the bracket that it stands in. */
function indent(rows: readonly Row[]): void {
  const marginOf = ({ lead }: Row): string => /^[ \t]*(?=\S)/.exec(lead)?.[0] ?? "";
  const step = rows.map((row) => (row.isNew ? "" : marginOf(row))).find(Boolean) ?? "  ";
  const open: string[] = [];
  for (const row of rows) {
    const { opens } = row.line;
    const [closed] = opens < 0 ? open.splice(opens) : [];
    // Several brackets of one line count as one step, which lasts until the last of them is closed.
    const isStepDone = closed !== undefined && closed !== open.at(-1);
    const margin = isStepDone ? closed : open.length > 0 ? open.at(-1) + step : "";
    if (row.isNew) row.lead = row.lead.trim() === "" ? "" : margin + row.lead.trimStart();
    for (let bracket = 0; bracket < opens; bracket++) open.push(marginOf(row));
  }
}

/** The runs of adjacent rows that have a column, where an edit in or next to one may have upset it. */
function runsOf(rows: readonly Row[], hasColumn: (row: Row) => boolean): Row[][] {
  const runs: Row[][] = [];
  let start = 0;
  for (let end = 0; end <= rows.length; end++) {
    const row = rows[end];
    if (row && hasColumn(row)) continue;
    if (rows.slice(Math.max(0, start - 1), end + 1).some(({ isEdited }) => isEdited)) runs.push(rows.slice(start, end));
    start = end + 1;
  }
  return runs;
}

function align(run: readonly Row[]): void {
  const width = run.reduce((most, { lead }) => Math.max(most, widthOf(lead.trimEnd())), 0);
  for (const row of run) row.lead = row.lead.trimEnd() + " ".repeat(width + 1 - widthOf(row.lead.trimEnd()));
}

function widthOf(text: string): number {
  return /^[\0-~]*$/.test(text) ? text.length : [...new Intl.Segmenter().segment(text)].length;
}
