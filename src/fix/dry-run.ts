import { FILE_HEADERS_ONLY, formatPatch, type StructuredPatchHunk, structuredPatch } from "diff";
import { type Concealer, concealedSource } from "../model/masking/conceal.ts";
import type { Printed } from "../model/masking/source.ts";
import { maskedVersions } from "../model/masking/source.ts";
import type { Rewrite } from "./work-tree.ts";

/** `git apply` needs one line of context. More is given where none of it has to be masked. */
const CONTEXTS = [3, 2, 1];

export interface PrintableDiff {
  readonly text: string;
  /** Then `git apply` does not take it. */
  readonly isMasked: boolean;
}

/** One file's part of a unified diff. `printed` are the values that it may show wherever they are written. */
export function printableDiff(
  { path, before, after }: Rewrite,
  printed: readonly Printed[],
  concealers: readonly Concealer[],
): PrintableDiff {
  const [old = [], next = []] = maskedVersions(path, before, after, printed).map((text) =>
    concealedSource(text, concealers).split("\n"),
  );
  const diffs = CONTEXTS.map((context) => {
    const patch = structuredPatch(`a/${path}`, `b/${path}`, before, after, undefined, undefined, { context });
    const real = patch.hunks.map((hunk) => withoutMaskedStart(hunk, old));
    const hunks = real.map((hunk) => masked(hunk, old, next));
    const isMasked = hunks.some(({ lines }, index) => lines.join() !== real[index]?.lines.join());
    return { text: formatPatch({ ...patch, hunks }, FILE_HEADERS_ONLY), isMasked };
  });
  return diffs.find(({ isMasked }) => !isMasked) ?? (diffs.at(-1) as PrintableDiff);
}

/** Git takes a hunk that has context only at its end. */
function withoutMaskedStart(hunk: StructuredPatchHunk, old: readonly string[]): StructuredPatchHunk {
  const { oldStart, newStart, oldLines, newLines, lines } = hunk;
  const context = lines.slice(
    0,
    lines.findIndex((line) => !line.startsWith(" ")),
  );
  const cut = context.findLastIndex((line, index) => line.slice(1) !== old[oldStart - 1 + index]) + 1;
  return {
    oldStart: oldStart + cut,
    newStart: newStart + cut,
    oldLines: oldLines - cut,
    newLines: newLines - cut,
    lines: lines.slice(cut),
  };
}

function masked(hunk: StructuredPatchHunk, old: readonly string[], next: readonly string[]): StructuredPatchHunk {
  let [from, to] = [hunk.oldStart - 1, hunk.newStart - 1];
  const lines = hunk.lines.map((line) => {
    if (line.startsWith("+")) return `+${next[to++]}`;
    if (line.startsWith(" ")) to++;
    return line.startsWith("\\") ? line : `${line[0]}${old[from++]}`;
  });
  return { ...hunk, lines };
}
