import { positionOf, type SourceRange } from "../../core/source-range.ts";
import type { Printed } from "../../model/masking/source.ts";
import { maskedText } from "../../model/masking/source.ts";
import type { Finding } from "../report.ts";

const LONGEST_LINE = 400;

/** The first line of a range, with its literals masked. `printed` are the values that the finding may show anyway. */
export function excerptOf(range: SourceRange, printed: readonly Printed[]): Finding["excerpt"] {
  const { column } = positionOf(range);
  const start = range.start - column + 1;
  const line = range.file.text.slice(start, start + LONGEST_LINE + 1).split(/\r?\n/)[0] ?? "";
  if (line.trim() === "" || line.length > LONGEST_LINE || range.end === 0) return undefined;
  const text = maskedText({ file: range.file, start, end: start + line.length }, printed);
  return { text, column, endColumn: Math.max(column + 1, Math.min(column + range.end - range.start, text.length + 1)) };
}
