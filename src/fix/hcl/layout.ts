import type { SourceFile } from "../../core/source-range.ts";
import { type Line, layoutLinesOf } from "./lines.ts";

/** Offsets of new text. Empty where text was only taken out. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A line in the columns that are aligned. */
interface Row {
  lead: string;
  value: string | undefined;
  comment: string | undefined;
  readonly ending: string;
  /** It is new, or next to what is. */
  readonly isNear: boolean;
}

/**
 * Indents new lines, and aligns `=` and comments around them, as `terraform fmt` would.
 * The rest of the file stays as it is, tidy or not.
 */
export function laidOut(file: SourceFile, spans: readonly Span[]): string {
  const lines = layoutLinesOf(file);
  const rows = lines.map((line) => rowOf(file.text, line, spans));
  indent(rows, lines, (line) => spans.some(({ start, end }) => start <= line.start && line.start < end));
  for (const run of runsOf(rows, ({ value }) => value !== undefined)) {
    const width = Math.max(...run.map(({ lead }) => widthOf(lead.trimEnd())));
    for (const row of run) row.lead = padded(row.lead, width);
  }
  const joined = rows.map((row) => ({ ...row, lead: row.lead + (row.value ?? "") }));
  for (const run of runsOf(joined, ({ comment }) => comment !== undefined)) {
    const width = Math.max(...run.map(({ lead }) => widthOf(lead.trimEnd())));
    for (const row of run) row.lead = padded(row.lead, width);
  }
  return joined.map(({ lead, comment = "", ending }) => lead + comment + ending).join("");
}

function rowOf(text: string, { start, end, equals, comment }: Line, spans: readonly Span[]): Row {
  const ending = /\r?\n$/.exec(text.slice(Math.max(start, end - 2), end))?.[0] ?? "";
  const last = Math.min(end, text.length) - ending.length;
  return {
    lead: text.slice(start, equals ?? comment ?? last),
    value: equals === undefined ? undefined : text.slice(equals, comment ?? last),
    comment: comment === undefined ? undefined : text.slice(comment, last),
    ending,
    isNear: spans.some((span) => span.start <= end && start <= span.end + 1),
  };
}

/** A line goes one step further in than the line with the bracket that it stands in. */
function indent(rows: readonly Row[], lines: readonly Line[], isNew: (line: Line) => boolean): void {
  const marginOf = ({ lead }: Row): string => /^[ \t]*(?=\S)/.exec(lead)?.[0] ?? "";
  const step = rows.map((row, index) => (isNew(lines[index] as Line) ? "" : marginOf(row))).find(Boolean) ?? "  ";
  const open: string[] = [];
  for (const [index, line] of lines.entries()) {
    const row = rows[index] as Row;
    const closed = line.opens < 0 ? open.splice(line.opens) : [];
    // Several brackets of one line count as one step, which lasts until the last of them is closed.
    const isDone = closed.length > 0 && closed[0] !== open.at(-1);
    const margin = isDone ? (closed[0] as string) : open.length > 0 ? open.at(-1) + step : "";
    if (isNew(line)) row.lead = row.lead.trim() === "" ? "" : margin + row.lead.trimStart();
    for (let bracket = 0; bracket < line.opens; bracket++) open.push(marginOf(row));
  }
}

/** The runs of adjacent rows that have a column, where an edit may have upset it. */
function runsOf(rows: readonly Row[], hasColumn: (row: Row) => boolean): Row[][] {
  const runs: Row[][] = [[]];
  for (const row of rows) {
    if (hasColumn(row)) runs.at(-1)?.push(row);
    else runs.push([]);
  }
  return runs.filter((run) => run.some(({ isNear }) => isNear));
}

function padded(text: string, width: number): string {
  return text.trimEnd() + " ".repeat(width + 1 - widthOf(text.trimEnd()));
}

function widthOf(text: string): number {
  return /^[\0-~]*$/.test(text) ? text.length : [...new Intl.Segmenter().segment(text)].length;
}
