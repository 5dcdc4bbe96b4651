import type { LineEdit } from "../../core/text-lines.ts";
import { linesOf, withoutEnding } from "../../core/text-lines.ts";

/** Past this many differing lines, the rest is given as one edit. */
const MOST_DIFFERENCES = 2_000;

/** A way through both texts, which ends at line `x` of the old one. */
interface Walk {
  readonly x: number;
  readonly step?: { readonly x: number; readonly y: number; readonly removes: boolean; readonly earlier: Walk["step"] };
}

/** Line endings are not compared. */
export function editsBetween(file: string, before: string, after: string): LineEdit[] {
  return diffLines(file, linesOf(before).map(withoutEnding), linesOf(after).map(withoutEnding));
}

/** The fewest lines to remove and add, by Myers's method. */
export function diffLines(file: string, old: readonly string[], next: readonly string[]): LineEdit[] {
  const slide = (from: number, diagonal: number): number => {
    let x = from;
    while (x < old.length && old[x] === next[x - diagonal]) x++;
    return x;
  };
  const furthest = new Map<number, Walk>([[0, { x: slide(0, 0) }]]);
  const goal = old.length - next.length;
  for (let cost = 1; (furthest.get(goal)?.x ?? -1) < old.length; cost++) {
    if (cost > MOST_DIFFERENCES) return [{ file, line: 1, removed: old, added: next }];
    for (let diagonal = -cost; diagonal <= cost; diagonal += 2) {
      const [left, above] = [furthest.get(diagonal - 1), furthest.get(diagonal + 1)];
      const removes = left !== undefined && left.x < old.length && (above === undefined || left.x >= above.x);
      const from = removes ? left : above;
      if (!from) continue;
      const step = { x: from.x, y: from.x - diagonal + (removes ? 1 : -1), removes, earlier: from.step };
      furthest.set(diagonal, { x: slide(from.x + Number(removes), diagonal), step });
    }
  }
  const edits: { file: string; line: number; removed: string[]; added: string[] }[] = [];
  for (const { x, y, removes } of stepsOf(furthest.get(goal))) {
    const last = edits.at(-1);
    const edit =
      last && last.line + last.removed.length === x + 1 ? last : { file, line: x + 1, removed: [], added: [] };
    if (edit !== last) edits.push(edit);
    if (removes) edit.removed.push(old[x] ?? "");
    else edit.added.push(next[y] ?? "");
  }
  return edits;
}

function stepsOf(walk: Walk | undefined): NonNullable<Walk["step"]>[] {
  const steps = [];
  for (let step = walk?.step; step; step = step.earlier) steps.push(step);
  return steps.reverse();
}
