import { isDeepStrictEqual } from "node:util";
import type { LineEdit } from "../core/text-lines.ts";
import { linesOf, withoutEnding } from "../core/text-lines.ts";
import type { Judgement } from "../model/finding.ts";
import type { Printed } from "../model/masking/source.ts";
import { maskedVersions } from "../model/masking/source.ts";
import { printedValues } from "../model/naming.ts";
import type { Finding } from "../report/report.ts";
import type { Tree } from "../source/tree.ts";
import { MUST_STAY_COMMENT } from "../tools/terraform/editing/claims.ts";
import { POD_LABELS_COMMENT } from "../tools/terraform/editing/locals.ts";
import { editsBetween } from "./diff.ts";
import type { Texts } from "./overlay.ts";

const LONGEST_GAP = 30;

/** A `patch` applies as it is printed. One with a masked literal does not, so it goes under another name. */
export type PrintablePatch = Pick<Finding, "patch" | "maskedPatch">;

/** What a patch may show wherever it is written: the printable values of the objects that it mends. */
export function printedFor(fixed: readonly Judgement[]): Printed[] {
  const changes = new Set(fixed.map(({ change }) => change));
  const comments = [{ text: POD_LABELS_COMMENT }, { text: MUST_STAY_COMMENT }];
  return [...comments, ...[...changes].flatMap((change) => printedValues({ change }))];
}

export function printablePatch(tree: Tree, texts: Texts, printed: readonly Printed[]): PrintablePatch {
  const edits = editsTo(tree, texts);
  const masked = [...texts].flatMap(([path, text]) => {
    const [before = [], after = []] = maskedVersions(path, tree.source(path)?.text ?? "", text, printed).map((each) =>
      linesOf(each).map(withoutEnding),
    );
    let growth = 0;
    return edits
      .filter(({ file }) => file === path)
      .map(({ file, line, removed, added }): LineEdit => {
        const [from, to] = [line - 1, line - 1 + growth];
        growth += added.length - removed.length;
        return {
          file,
          line,
          removed: before.slice(from, from + removed.length),
          added: after.slice(to, to + added.length),
        };
      });
  });
  return isDeepStrictEqual(masked, edits) ? { patch: { edits } } : { maskedPatch: { edits: masked } };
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
