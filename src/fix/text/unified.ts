import type { LineEdit } from "../../core/text-lines.ts";
import { linesOf } from "../../core/text-lines.ts";
import { diffLines } from "./diff.ts";

const CONTEXT = 3;

/** One file's part of a diff that `git apply` takes. */
export function unifiedDiff(path: string, before: string, after: string): string {
  const old = linesOf(before);
  const parts = [`--- ${quoted(`a/${path}`)}\n+++ ${quoted(`b/${path}`)}\n`];
  let growth = 0;
  for (const edits of hunksOf(diffLines(path, old, linesOf(after)))) {
    const start = Math.max(0, (edits[0]?.line ?? 1) - 1 - CONTEXT);
    let at = start;
    const lines = edits.flatMap(({ line, removed, added }) => {
      const kept = old.slice(at, line - 1);
      at = line - 1 + removed.length;
      return [...signed(" ", kept), ...signed("-", removed), ...signed("+", added)];
    });
    const all = [...lines, ...signed(" ", old.slice(at, at + CONTEXT))];
    const without = (sign: string): number => all.filter((line) => !line.startsWith(sign)).length;
    parts.push(`@@ -${start + 1},${without("+")} +${start + 1 + growth},${without("-")} @@\n`, all.join(""));
    growth += without("-") - without("+");
  }
  return parts.join("");
}

function hunksOf(edits: readonly LineEdit[]): LineEdit[][] {
  const hunks: LineEdit[][] = [];
  for (const edit of edits) {
    const last = hunks.at(-1)?.at(-1);
    if (last && edit.line - last.line - last.removed.length <= 2 * CONTEXT) hunks.at(-1)?.push(edit);
    else hunks.push([edit]);
  }
  return hunks;
}

function signed(sign: string, lines: readonly string[]): string[] {
  return lines.map((line) => `${sign}${line}${line.endsWith("\n") ? "" : "\n\\ No newline at end of file\n"}`);
}

/** In git's own way: C's quotes, with a byte in octal. */
function quoted(path: string): string {
  const octal = (char: string): string =>
    [...Buffer.from(char)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
  const escaped = path.replace(/["\\\p{Cc}]/gu, octal);
  return escaped === path && !path.includes(" ") ? path : `"${escaped}"`;
}
