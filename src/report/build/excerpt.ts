import { memoized } from "../../core/memo.ts";
import { positionOf, type SourceFile, type SourceRange } from "../../core/source-range.ts";
import type { Finding } from "../report.ts";

const LONGEST_LINE = 400;
const HINTS_AT_SECRET = /secret|sensitive|passw|token|credential|api_?key|\benv\b|[a-z]Env\b|stringData/i;
const ONLY_A_HEADER = /^\s*(resource|module|data)\s+"[^"]*"(\s+"[^"]*")?\s*\{\s*$/;

const linesOf = memoized(({ text }: SourceFile): string[] => text.split(/\r?\n/));

/**
 * The first line of a range. What a line that does not render would have fed is unknown,
 * so any hint of a secret in or around it is enough to leave it out.
 */
export function excerptOf(range: SourceRange): Finding["excerpt"] {
  const { line, column } = positionOf(range);
  const lines = linesOf(range.file);
  const text = lines[line - 1] ?? "";
  if (text.trim() === "" || text.length > LONGEST_LINE || range.end === 0) return undefined;
  if (!ONLY_A_HEADER.test(text) && mayBeSecret(range.file.path, lines, line - 1)) return undefined;
  return { text, column, endColumn: Math.max(column + 1, Math.min(column + range.end - range.start, text.length + 1)) };
}

function mayBeSecret(path: string, lines: readonly string[], index: number): boolean {
  const enclosing = enclosingLines(lines, index);
  const isSensitiveVariable =
    /^variable\b/.test(enclosing.at(-1) ?? "") && /\bsensitive\s*=/.test(blockAround(lines, index, /^\}/));
  const isSecretData =
    /^["']?data\b/.test(enclosing.at(-1)?.trim() ?? "") && /Secret/.test(blockAround(lines, index, /^---/));
  return (
    path.includes(".tfvars") ||
    isSensitiveVariable ||
    isSecretData ||
    enclosing.some((each) => HINTS_AT_SECRET.test(each))
  );
}

/** The line, and each less indented one that it stands under. YAML may indent a list no further than its key. */
function enclosingLines(lines: readonly string[], index: number): string[] {
  const found: string[] = [];
  let depth = Number.POSITIVE_INFINITY;
  for (let at = index; at >= 0 && depth > 0; at--) {
    const line = lines[at] ?? "";
    const indent = line.search(/[^\s-]/);
    if (indent < 0 || indent >= depth || (found.length > 0 && /^\s*(#|\/\/|\{\{)/.test(line))) continue;
    found.push(line);
    depth = indent;
  }
  return found;
}

function blockAround(lines: readonly string[], index: number, boundary: RegExp): string {
  const start = lines.slice(0, index).findLastIndex((line) => boundary.test(line));
  const length = lines.slice(index + 1).findIndex((line) => boundary.test(line));
  return lines.slice(start + 1, length < 0 ? undefined : index + 1 + length).join("\n");
}
