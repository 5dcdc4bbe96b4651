/** Source text as a report may print it: every literal outside a printable field is masked where it stands. */
import { withoutLogins } from "../../core/mask.ts";
import { memoized } from "../../core/memo.ts";
import type { SourceFile, SourceRange } from "../../core/source-range.ts";
import { isPrintable } from "../../kube/printable.ts";
import { hclLiterals } from "./hcl-literals.ts";
import type { Literal } from "./literal.ts";
import { yamlLiterals } from "./yaml-literals.ts";

const HCL = /\.(tf|tofu|tfvars|hcl)$/;
const YAML = /(\.(ya?ml|json|tpl)|(^|\/)Kustomization)$/;

/** In the order of the text. */
export const hiddenLiterals: (file: SourceFile) => readonly Literal[] = memoized(({ path, text }: SourceFile) => {
  const whole: Literal[] = [{ start: 0, end: text.length }];
  const literals = HCL.test(path) ? hclLiterals(text) : YAML.test(path) ? yamlLiterals(text) : whole;
  return literals
    .filter(({ start, end, kind = "", path: field }) => start < end && !(field && isPrintable(kind, field)))
    .sort((a, b) => a.start - b.start);
});

/**
 * The text of a range, with a `*` for each masked character, so that lines and columns stay true.
 * `printed` are values of printable fields. A local or a chart's value that one of them is made from is not masked.
 */
export function maskedText({ file, start, end }: SourceRange, printed: readonly string[] = []): string {
  const parts: string[] = [];
  let at = start;
  for (const literal of hiddenLiterals(file)) {
    if (literal.end <= at || literal.start >= end) continue;
    const text = file.text.slice(literal.start, literal.end);
    if (literal.isComment ? printed.includes(text.trim()) : printed.some((value) => isPartOf(value, text))) continue;
    const [from, to] = [Math.max(at, literal.start), Math.min(end, literal.end)];
    parts.push(file.text.slice(at, from), file.text.slice(from, to).replace(/\S(?:.*\S)?/g, stars));
    at = to;
  }
  return withoutLogins(parts.join("") + file.text.slice(at, end), stars);
}

export function maskedFile(file: SourceFile, printed: readonly string[] = []): string {
  return maskedText({ file, start: 0, end: file.text.length }, printed);
}

/** A file before and after a fix. A comment that the fix moves is printed in its new place if it is in its old one. */
export function maskedVersions(path: string, before: string, after: string, printed: readonly string[]): string[] {
  const [old, file] = [maskedFile({ path, text: before }, printed), { path, text: after }];
  const moved = hiddenLiterals(file)
    .filter(({ isComment }) => isComment)
    .map(({ start, end }) => after.slice(start - 1, end).trimEnd())
    .filter((comment) => old.includes(comment));
  return [old, maskedFile(file, [...printed, ...moved.map((comment) => comment.slice(1).trim())])];
}

/** As whole words, so that a short password is not found by chance inside a name. */
function isPartOf(value: string, text: string): boolean {
  const at = value.indexOf(text);
  const splitsWord = (index: number): boolean => index > 0 && /^[a-z\d]{2}/i.test(value.slice(index - 1));
  return at >= 0 && !splitsWord(at) && !splitsWord(at + text.length);
}

function stars(text: string): string {
  return "*".repeat(text.length);
}
