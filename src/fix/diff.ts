import { diffArrays } from "diff";
import { type LineEdit, linesOf, withoutEnding } from "../core/text-lines.ts";

/** Past this many differing lines, the whole file is given as one edit. */
const MOST_DIFFERENCES = 2_000;

/** The fewest lines to remove and add. Line endings are not compared. */
export function editsBetween(file: string, before: string, after: string): LineEdit[] {
  const [old, next] = [linesOf(before).map(withoutEnding), linesOf(after).map(withoutEnding)];
  const changes = diffArrays(old, next, { maxEditLength: MOST_DIFFERENCES });
  if (!changes) return [{ file, line: 1, removed: old, added: next }];
  const edits: LineEdit[] = [];
  let line = 1;
  for (const [index, { value, added, removed }] of changes.entries()) {
    const replaced = added && changes[index - 1]?.removed ? edits.pop() : undefined;
    if (added) edits.push({ file, line, removed: [], ...replaced, added: value });
    else if (removed) edits.push({ file, line, removed: value, added: [] });
    if (!added) line += value.length;
  }
  return edits;
}
