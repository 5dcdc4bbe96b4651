/** The `removed` lines, from `line` on, become the `added` ones. With none removed, they go in before `line`. */
export interface LineEdit {
  readonly file: string;
  readonly line: number;
  readonly removed: readonly string[];
  readonly added: readonly string[];
}

/** Each line with its own ending. */
export function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

export function withoutEnding(line: string): string {
  return line.replace(/\r?\n$/, "");
}

export function lineStart(text: string, at: number): number {
  return at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
}

/** Just past the line's ending. */
export function lineEnd(text: string, at: number): number {
  return text.indexOf("\n", at) + 1 || text.length;
}

/**
 * Keeps the text's byte order mark, its line endings and its lack of a last one.
 * Undefined if the edits overlap, or the text lacks the lines that they remove.
 */
export function applyEdits(text: string, edits: readonly LineEdit[]): string | undefined {
  const mark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
  const ending = /\r?\n/.exec(text)?.[0] ?? "\n";
  const isOpenEnded = !text.endsWith("\n");
  const lines = linesOf(text.slice(mark.length) + (isOpenEnded ? ending : ""));
  const parts: string[][] = [];
  let next = 0;
  for (const { line, removed, added } of edits.toSorted((a, b) => a.line - b.line)) {
    const at = line - 1;
    const fits = removed.every((each, index) => each === withoutEnding(lines[at + index] ?? "\0"));
    if (at < next || at > lines.length || !fits) return undefined;
    parts.push(
      lines.slice(next, at),
      added.map((each) => each + ending),
    );
    next = at + removed.length;
  }
  const edited = [...parts.flat(), ...lines.slice(next)].join("");
  return mark + (isOpenEnded ? withoutEnding(edited) : edited);
}
