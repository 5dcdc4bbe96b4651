import type { LineEdit } from "../core/text-lines.ts";
import { applyEdits } from "../core/text-lines.ts";
import type { Judgement } from "../model/finding.ts";
import type { Tree } from "../source/tree.ts";
import type { Texts } from "./overlay.ts";
import { editsTo, type PrintablePatch, printablePatch, printedFor } from "./printable.ts";
import { type Repair, Repairer } from "./repair.ts";
import { type Checked, isGone } from "./verify.ts";

/** How often one template may be checked again for the sake of a report. */
export const MOST_CHECKS = 12;
/** A large template gets fewer checks, down to one: about this many objects are planned again in all. */
const MOST_OBJECTS_CHECKED = 600;

/** Findings whose fixes do not touch each get their own patch. Otherwise all share one, so that patches never conflict. */
export async function patchesFor(
  start: Checked,
  findings: readonly Judgement[],
): Promise<Map<Judgement, PrintablePatch>> {
  const { head } = start.context.pair;
  const repairer = new Repairer(
    Math.min(MOST_CHECKS, Math.ceil(MOST_OBJECTS_CHECKED / start.planned.update.changes.length)),
  );
  // A comment has room for only so many patches. `fix` makes them all.
  const whole = await repairer.all(start, findings.slice(0, MOST_CHECKS));
  // One fix may clear other findings too. A live cluster's refusal only seems gone, since it is not asked again.
  const fixed = start.findings.filter(
    (finding) => finding.isNew && finding.rule.id !== "schema-invalid" && isGone(finding, whole.checked),
  );
  const parts: Repair[] = [];
  for (const finding of whole.steps > 1 ? fixed : []) {
    const part = parts.some(({ checked }) => isGone(finding, checked)) ? undefined : await repairer.one(start, finding);
    if (part) parts.push(part);
  }
  const offered = parts.length > 1 && addUpTo(whole.texts, parts, head) ? parts : [whole];
  const printed = printedFor(fixed);
  const patches = offered.map(({ texts }) => printablePatch(head, texts, printed));
  return new Map(
    fixed.flatMap((finding) => {
      const patch = patches[offered.findIndex(({ checked }) => isGone(finding, checked))];
      return patch ? [[finding, patch] as const] : [];
    }),
  );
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
