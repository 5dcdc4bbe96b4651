import type { LineEdit } from "../core/text-lines.ts";
import { linesOf, withoutEnding } from "../core/text-lines.ts";
import { maskedFile } from "../model/masking/source.ts";
import type { Patch } from "../report/patches.ts";
import type { Tree } from "../source/tree.ts";
import { editsBetween } from "./diff.ts";
import type { Texts } from "./overlay.ts";

const LONGEST_GAP = 30;

/** A patch must apply as it is printed, so there is none if a line of it would be masked. */
export function printablePatch(tree: Tree, texts: Texts, printed: readonly string[]): Patch | undefined {
  const edits = editsTo(tree, texts);
  const isSafe = [...texts].every(([path, text]) => {
    const [before = [], after = []] = [tree.source(path)?.text ?? "", text].map((each) =>
      linesOf(maskedFile({ path, text: each }, printed)).map(withoutEnding),
    );
    let growth = 0;
    return edits
      .filter(({ file }) => file === path)
      .every(({ line, removed, added }) => {
        const newLine = line + growth;
        growth += added.length - removed.length;
        return holds(before, line, removed) && holds(after, newLine, added);
      });
  });
  return isSafe ? { edits } : undefined;
}

function holds(lines: readonly string[], line: number, passage: readonly string[]): boolean {
  return passage.every((text, index) => lines[line - 1 + index] === text);
}

export function editsTo(tree: Tree, texts: Texts): LineEdit[] {
  return [...texts].flatMap(([path, text]) => {
    const old = tree.source(path)?.text ?? "";
    return inWholePassages(editsBetween(path, old, text), linesOf(old).map(withoutEnding));
  });
}

/** A patch is printed without context, where a stray bracket says nothing. So an edit runs on until its brackets match. */
function inWholePassages(edits: readonly LineEdit[], lines: readonly string[]): LineEdit[] {
  const opens = (passage: readonly string[]): number =>
    passage.join("").split(/[([{]/).length - passage.join("").split(/[)\]}]/).length;
  const joined: LineEdit[] = [];
  for (const edit of edits) {
    const last = joined.at(-1);
    const gap = last ? lines.slice(last.line - 1 + last.removed.length, edit.line - 1) : [];
    if (last && opens(last.removed) !== opens(last.added) && gap.length <= LONGEST_GAP) {
      const [removed, added] = [
        [...last.removed, ...gap, ...edit.removed],
        [...last.added, ...gap, ...edit.added],
      ];
      joined.splice(-1, 1, { ...last, removed, added });
    } else joined.push(edit);
  }
  return joined;
}
