export interface SourceFile {
  /** Relative to the repository root, with forward slashes. */
  readonly path: string;
  readonly text: string;
}

/** Offsets into `file.text`; `end` is exclusive. */
export interface SourceRange {
  readonly file: SourceFile;
  readonly start: number;
  readonly end: number;
  /** Set when a tool's output could only be matched to the source by guesswork. */
  readonly approximate?: boolean;
}

/** Line and column count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export function positionOf({ file, start }: SourceRange): Position {
  let line = 1;
  let lineStart = 0;
  for (let at = file.text.indexOf("\n"); at !== -1 && at < start; at = file.text.indexOf("\n", at + 1)) {
    line++;
    lineStart = at + 1;
  }
  return { line, column: start - lineStart + 1 };
}

export function textOf({ file, start, end }: SourceRange): string {
  return file.text.slice(start, end);
}

export function startOfFile(file: SourceFile): SourceRange {
  return { file, start: 0, end: 0 };
}
