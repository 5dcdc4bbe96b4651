/** Finds where a patch lies in a pull request's diff, which is the only place that a suggestion can go. */
import { maskedFile } from "../model/masking/source.ts";
import type { Edit, Patch } from "../report/patches.ts";

/** Replaces the lines from `first` to `last`, counted in the pull request's head commit. */
export interface Suggestion {
  readonly file: string;
  readonly first: number;
  readonly last: number;
  readonly lines: readonly string[];
}

/** A changed file: its unified diff, and its text in the commit that was checked. */
export interface ChangedFile {
  readonly diff: string;
  readonly text: string;
}

/** A hunk's lines, which start at `checked` in the commit that was checked and at `head` in the head commit. */
interface Hunk {
  readonly head: number;
  readonly checked: number;
  readonly lines: readonly string[];
}

/** Nothing, unless every edit can be suggested: only the whole patch is known to work. */
export function placePatch({ edits }: Patch, fileAt: (path: string) => ChangedFile | undefined): Suggestion[] {
  const placed: Suggestion[] = [];
  for (const edit of joinTouching(edits)) {
    const file = fileAt(edit.file);
    const suggestion = file && hunksOf(file).flatMap((hunk) => placeEdit(edit, hunk, file.text))[0];
    const previous = placed.at(-1);
    if (!suggestion || (previous?.file === suggestion.file && previous.last >= suggestion.first)) return [];
    placed.push(suggestion);
  }
  return placed;
}

function joinTouching(edits: readonly Edit[]): Edit[] {
  const joined: Edit[] = [];
  for (const edit of edits.toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line)) {
    const last = joined.at(-1);
    if (last?.file === edit.file && last.line + last.removed.length === edit.line) {
      joined.pop();
      joined.push({ ...last, removed: [...last.removed, ...edit.removed], added: [...last.added, ...edit.added] });
    } else joined.push(edit);
  }
  return joined;
}

function placeEdit({ file, line, removed, added }: Edit, hunk: Hunk, text: string): Suggestion[] {
  const at = line - hunk.checked;
  const replacing = (from: number, amount: number, lines: readonly string[]): Suggestion[] => [
    { file, first: hunk.head + from, last: hunk.head + from + amount - 1, lines: lines.map(withoutReturn) },
  ];
  if (removed.length > 0) {
    return holds(hunk.lines, at, removed.map(withoutReturn)) ? replacing(at, removed.length, added) : [];
  }
  // A suggestion cannot only insert, so it rewrites a neighbouring line as well. That line must be printable.
  const masked = maskedFile({ path: file, text }).split("\n").map(withoutReturn);
  const [before, after] = [at - 1, at].map((index) =>
    masked[hunk.checked - 1 + index] === hunk.lines[index] ? hunk.lines[index] : undefined,
  );
  if (after !== undefined) return replacing(at, 1, [...added, after]);
  return before === undefined ? [] : replacing(at - 1, 1, [before, ...added]);
}

/** The checked commit is a test merge, where the base branch may have moved a hunk or changed it. */
function hunksOf({ diff, text }: ChangedFile): Hunk[] {
  const source = text.split("\n").map(withoutReturn);
  return `\n${diff}`.split("\n@@ ").flatMap((hunk) => {
    const [header = "", ...body] = hunk.split("\n");
    const head = Number(/\+(\d+)/.exec(header)?.[1]);
    const lines = body.filter((line) => /^[ +]/.test(line)).map((line) => withoutReturn(line.slice(1)));
    const places = lines.length === 0 ? [] : [...source.keys()].filter((index) => holds(source, index, lines));
    return places.length === 1 ? places.map((index) => ({ head, checked: index + 1, lines })) : [];
  });
}

function holds(lines: readonly string[], at: number, wanted: readonly string[]): boolean {
  return wanted.every((line, index) => lines[at + index] === line);
}

function withoutReturn(line: string): string {
  return line.replace(/\r$/, "");
}
