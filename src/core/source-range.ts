import { memoized } from "./memo.ts";

export interface SourceFile {
  /** Relative to the repository root, with forward slashes. */
  readonly path: string;
  readonly text: string;
  /** Set for a file that was fetched and is not in the repository: the line that asks for it. */
  readonly fetchedBy?: SourceRange;
}

/** Offsets into `file.text`; `end` is exclusive. */
export interface SourceRange {
  readonly file: SourceFile;
  readonly start: number;
  readonly end: number;
  /** Set when a tool's output could only be matched to the source by guesswork. */
  readonly approximate?: boolean;
  /** Set for a line that stands in for one of a fetched chart, which the author cannot edit. */
  readonly isStandIn?: boolean;
}

/** Line and column count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

const lineStartsOf = memoized(({ text }: SourceFile): number[] => {
  const starts = [0];
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  return starts;
});

export function positionOf({ file, start }: SourceRange): Position {
  const starts = lineStartsOf(file);
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((starts[middle] ?? 0) <= start) low = middle;
    else high = middle - 1;
  }
  return { line: low + 1, column: start - (starts[low] ?? 0) + 1 };
}

/** The place to show a reader, who can open only the repository's files. */
export function inRepository(range: SourceRange): SourceRange {
  return range.file.fetchedBy ?? range;
}

/** `directory` stands in where there is no range. */
export function fileAndLine(range: SourceRange | undefined, directory: string): { file: string; line: number } {
  const shown = range && inRepository(range);
  return shown ? { file: shown.file.path, line: positionOf(shown).line } : { file: directory, line: 1 };
}

export function textOf({ file, start, end }: SourceRange): string {
  return file.text.slice(start, end);
}

export function startOfFile(file: SourceFile): SourceRange {
  return { file, start: 0, end: 0 };
}
