import type { Origin } from "../core/origin.ts";
import type { SourceRange } from "../core/source-range.ts";
import { childrenOf, type Marks, NO_MARKS, remarked, type Value } from "./value.ts";

const NOWHERE: readonly Origin[] = [];
const MOST_KEY_FORMULAS = 16;

/** The first formula wins. */
export function joinMarks(...marks: Marks[]): Marks {
  return joinAll(marks);
}

/** `joinMarks` for lists too long to spread. */
export function joinAll(all: readonly Marks[]): Marks {
  const marks = all.filter((each) => each !== NO_MARKS);
  if (marks.length < 2) return marks[0] ?? NO_MARKS;
  const origins = new Set<Origin>();
  let { inputs, sensitive, formula, keyFormulas } = NO_MARKS;
  let merged: Set<string> | undefined;
  for (const each of marks) {
    if (each.origin) origins.add(each.origin);
    sensitive ||= each.sensitive;
    formula ??= each.formula;
    if (each.keyFormulas) keyFormulas = bothKeyFormulas(keyFormulas, each.keyFormulas);
    if (inputs.size === 0) inputs = each.inputs;
    if (each.inputs === inputs || each.inputs.size === 0) continue;
    for (const input of each.inputs) {
      if (inputs.has(input)) continue;
      merged ??= new Set(inputs);
      inputs = merged.add(input);
    }
  }
  const from = [...origins];
  return { origin: from.length > 1 ? { from } : from[0], inputs, sensitive, formula, keyFormulas };
}

function bothKeyFormulas(a: Marks["keyFormulas"], b: Marks["keyFormulas"]): Marks["keyFormulas"] {
  if (!a || !b || a === b || a.size >= MOST_KEY_FORMULAS) return a ?? b;
  return [...b.keys()].every((key) => a.has(key)) ? a : new Map([...a, ...b]);
}

export function withMarks<V extends Value>(value: V, marks: Marks): V {
  if (marks === NO_MARKS) return value;
  return remarked(value, value.marks === NO_MARKS ? marks : joinAll([value.marks, marks]));
}

export function withOrigin<V extends Value>(value: V, range: SourceRange, name?: string): V {
  const { origin: old, inputs, sensitive, formula, keyFormulas } = value.marks;
  const from = old === undefined ? NOWHERE : old.range === undefined && old.name === undefined ? old.from : [old];
  const origin = name === undefined ? { range, from } : { range, name, from };
  return remarked(value, { origin, inputs, sensitive, formula, keyFormulas });
}

/** What a value passes on when it only decides between others: everything but its formula. */
export function influence(marks: Marks): Marks {
  return marks.formula === undefined ? marks : { ...marks, formula: undefined };
}

export function deepMarks(value: Value): Marks {
  const found: Marks[] = [];
  const visit = (each: Value): void => {
    found.push(each.marks);
    if (each.kind === "string") return;
    const partial = each.kind === "unknown" ? each.term.partial : undefined;
    for (const child of partial?.entries.values() ?? childrenOf(each)) visit(child);
  };
  visit(value);
  return joinAll(found);
}

/** The marks of a result computed from the whole of each operand. */
export function computedMarks(operands: readonly Value[], formula: () => string): Marks {
  const marks = joinAll(operands.map(deepMarks));
  const isPlain = marks.formula === undefined && marks.keyFormulas === undefined;
  return isPlain ? marks : { ...marks, formula: shortened(formula()), keyFormulas: undefined };
}

const LONGEST_FORMULA = 400;

/** Formulas nest, so without a bound they could double at every step. */
export function shortened(formula: string): string {
  if (formula.length <= LONGEST_FORMULA) return formula;
  return `${formula.slice(0, LONGEST_FORMULA).toWellFormed()}…${formula.startsWith('"') ? '"' : ""}`;
}
