/** Source text as a report may print it: every literal outside a printable field is masked where it stands. */
import { withoutLogins } from "../../core/mask.ts";
import { memoized } from "../../core/memo.ts";
import type { SourceFile, SourceRange } from "../../core/source-range.ts";
import { assignedFrom, isPrintable } from "../../kube/printable.ts";
import { holdsStrays, type LabelEntry, mayBeStray } from "../../kube/stray-labels.ts";
import { hclLiterals } from "./hcl-literals.ts";
import type { Literal } from "./literal.ts";
import { yamlLiterals } from "./yaml-literals.ts";

const HCL = /\.(tf|tofu|tfvars|hcl)$/;
const YAML = /(\.(ya?ml|json|tpl)|(^|\/)Kustomization)$/;

/** A text that a report prints anyway, so that it need not be masked in the local or the chart's value that gives it. */
export interface Printed {
  readonly text: string;
  /** Set for the value of a label. */
  readonly labelKey?: string;
}

/** In the order of the text. */
export const hiddenLiterals: (file: SourceFile) => readonly Literal[] = memoized(({ path, text }: SourceFile) => {
  const literals = literalsOf({ path, text });
  const strays = new Set(HCL.test(path) ? [] : strayLabels(literals, text));
  return literals
    .flatMap((literal): Literal | [] => {
      const { start, end, kind = "", path: field, isRepeated } = literal;
      if (!field || isRepeated || strays.has(literal) || !isPrintable(kind, field)) return literal;
      const cut = literal.isComment ? undefined : assignedFrom(field, text.slice(start, end));
      return cut === undefined ? [] : { ...literal, start: start + cut };
    })
    .filter(({ start, end }) => start < end)
    .sort((a, b) => a.start - b.start);
});

function literalsOf({ path, text }: SourceFile): Literal[] {
  return HCL.test(path) ? hclLiterals(text) : YAML.test(path) ? yamlLiterals(text) : [{ start: 0, end: text.length }];
}

/** The entries of one map are the literals that follow one another under one path. */
function strayLabels(literals: readonly Literal[], text: string): Literal[] {
  const maps: Literal[][] = [];
  let current: string | undefined;
  for (const literal of literals) {
    if (!literal.path) continue;
    const map = literal.path.slice(0, -1).join("\n");
    if (map !== current) maps.push([]);
    current = map;
    if (mayBeStray(literal.path)) maps.at(-1)?.push(literal);
  }
  const entryOf = ({ path = [], start, end }: Literal): LabelEntry => [String(path.at(-1)), text.slice(start, end)];
  return maps.filter((map) => holdsStrays(map.filter(({ isComment }) => !isComment).map(entryOf))).flat();
}

/** The text of a range, with a `*` for each masked character, so that lines and columns stay true. */
export function maskedText({ file, start, end }: SourceRange, printed: readonly Printed[] = []): string {
  const parts: string[] = [];
  const isInLabels = labelMapsIn(file, printed);
  let at = start;
  for (const literal of hiddenLiterals(file)) {
    if (literal.end <= at || literal.start >= end) continue;
    const text = file.text.slice(literal.start, literal.end);
    const isPrinted = (each: Printed): boolean =>
      literal.isComment ? each.text === text.trim() : each.labelKey === text || isPartOf(each.text, text);
    if (isInLabels(literal) || printed.some(isPrinted)) continue;
    const [from, to] = [Math.max(at, literal.start), Math.min(end, literal.end)];
    parts.push(file.text.slice(at, from), file.text.slice(from, to).replace(/\S(?:.*\S)?/g, stars));
    at = to;
  }
  return withoutLogins(parts.join("") + file.text.slice(at, end), stars);
}

export function maskedFile(file: SourceFile, printed: readonly Printed[] = []): string {
  return maskedText({ file, start: 0, end: file.text.length }, printed);
}

/** Only the kinds of file whose comments can be told are changed. */
export function withoutComments({ path, text }: SourceFile): string {
  const comments = literalsOf({ path, text }).filter(({ isComment }) => isComment);
  let [kept, at] = ["", 0];
  for (const { start, end } of comments.sort((a, b) => a.start - b.start)) {
    kept += text.slice(at, start).replace(/(?:#|\/[/*])$/, "");
    at = Math.max(at, end);
  }
  // What is left of a Helm template's comment is an empty action.
  return (kept + text.slice(at)).replace(/\{\{-? *-?\}\}/g, "");
}

/** A file before and after a fix. A comment that the fix moves is printed in its new place if it is in its old one. */
export function maskedVersions(path: string, before: string, after: string, printed: readonly Printed[]): string[] {
  const [old, file] = [maskedFile({ path, text: before }, printed), { path, text: after }];
  const moved = hiddenLiterals(file)
    .filter(({ isComment }) => isComment)
    .map(({ start, end }) => after.slice(start - 1, end).trimEnd())
    .filter((comment) => old.includes(comment));
  return [old, maskedFile(file, [...printed, ...moved.map((comment) => ({ text: comment.slice(1).trim() }))])];
}

/** A local that holds labels may have any name. It is known by a label's key, and its comments count as labels too. */
function labelMapsIn(file: SourceFile, printed: readonly Printed[]): (literal: Literal) => boolean {
  const keys = new Set<unknown>(printed.flatMap(({ labelKey }) => labelKey ?? []));
  const isLabel = ({ path = [] }: Literal): boolean => path[0] === "locals" && path.length === 3 && keys.has(path[2]);
  const locals = new Set((keys.size > 0 ? hiddenLiterals(file) : []).filter(isLabel).map(({ path }) => path?.[1]));
  return (literal) =>
    isLabel(literal) || (literal.isComment === true && literal.path?.[0] === "locals" && locals.has(literal.path[1]));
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
