import type { SourceFile } from "../core/source-range.ts";
import { excerptOf } from "../report/build/excerpt.ts";
import type { Patch } from "../report/patches.ts";
import type { LineEdit } from "../report/report.ts";
import type { Judgement } from "../rules/judge.ts";
import type { Tree } from "../source/tree.ts";
import type { Texts } from "./overlay.ts";
import { type Repair, Repairer } from "./repair.ts";
import { editsBetween } from "./text/diff.ts";
import { applyEdits, linesOf } from "./text/lines.ts";
import { type Checked, isGone, type Surroundings } from "./verify.ts";

/** How often one template may be checked again for the sake of a report. */
export const MOST_CHECKS = 12;

/** Findings whose fixes do not touch each get their own patch. Otherwise all share one, so that patches never conflict. */
export async function patchesFor(
  start: Checked,
  findings: readonly Judgement[],
  surroundings: Surroundings,
): Promise<Map<Judgement, Patch>> {
  const { head } = start.pair;
  const repairer = new Repairer(surroundings, MOST_CHECKS);
  const whole = await repairer.all(start, findings);
  // One fix may clear other findings too. A live cluster's refusal only seems gone, since it is not asked again.
  const fixed = start.findings.filter(
    (finding) => finding.isNew && finding.rule.id !== "schema-invalid" && isGone(finding, whole.checked),
  );
  const parts: Repair[] = [];
  for (const finding of whole.steps > 1 ? fixed : []) {
    const part = parts.some(({ checked }) => isGone(finding, checked)) ? undefined : await repairer.one(start, finding);
    if (part) parts.push(part);
  }
  const offered = addUpTo(whole.texts, parts, head) ? parts : [whole];
  return new Map(
    fixed.flatMap((finding) => {
      const texts = offered.find(({ checked }) => isGone(finding, checked))?.texts;
      return texts && !showsSecret(head, texts) ? [[finding, { edits: editsTo(head, texts) }] as const] : [];
    }),
  );
}

function editsTo(tree: Tree, texts: Texts): LineEdit[] {
  return [...texts].flatMap(([path, text]) => editsBetween(path, tree.source(path)?.text ?? "", text));
}

function addUpTo(whole: Texts, parts: readonly Repair[], tree: Tree): boolean {
  const edits = parts.flatMap(({ texts }) => editsTo(tree, texts));
  const gives = ([path, text]: [string, string]): boolean => {
    const own = edits.filter(({ file }) => file === path);
    return applyEdits(tree.source(path)?.text ?? "", own) === text;
  };
  // A suggestion that only inserts also rewrites the line next to it.
  const touches = (a: LineEdit, b: LineEdit): boolean =>
    a !== b && a.file === b.file && a.line <= b.line && b.line <= a.line + a.removed.length;
  const isApart = (edit: LineEdit): boolean => !edits.some((other) => touches(edit, other));
  return edits.every((edit) => whole.has(edit.file) && isApart(edit)) && [...whole].every(gives);
}

/** A patch is printed, and aligning may draw a neighbouring line into it. */
function showsSecret(tree: Tree, texts: Texts): boolean {
  return [...texts].some(([path, text]) => {
    const old = tree.source(path) ?? { path, text: "" };
    return removesSecret(old, text) || removesSecret({ path, text }, old.text);
  });
}

function removesSecret(file: SourceFile, other: string): boolean {
  const lines = linesOf(file.text);
  return editsBetween(file.path, file.text, other).some(({ line, removed }) =>
    removed.some((text, index) => {
      const start = lines.slice(0, line - 1 + index).join("").length;
      return text.trim() !== "" && !excerptOf({ file, start, end: start + text.length });
    }),
  );
}
