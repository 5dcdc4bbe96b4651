import { LimitError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { memoized } from "../core/memo.ts";
import type { Budget, Scope } from "./scope.ts";
import type { Type } from "./types.ts";
import { partsOf } from "./unify.ts";
import { childrenOf, isLazy, isMapping, isSequence, type Value } from "./value.ts";

const CHARACTERS_PER_ITEM = 64;

interface Extent {
  readonly size: number;
  readonly depth: number;
}

/** Values share parts, so a few steps can build one that would take for ever to walk. */
const extents = new WeakMap<object, Extent>();
const filesRead = memoized((_: Budget) => new Set<string>());
const typeSizes = new WeakMap<object, number>();

export function spend(scope: Pick<Scope, "budget">, steps: number): void {
  scope.budget.steps -= steps;
  if (scope.budget.steps < 0) {
    throw new LimitError(`Evaluation takes more than the limit of ${allowanceOf(scope.budget)} steps.`);
  }
}

/** Each result may be kept in memory, so the steps that files bring do not pay for more expressions. */
export function spendOnExpression(scope: Pick<Scope, "budget">): void {
  spend(scope, 1);
  scope.budget.expressions = (scope.budget.expressions ?? 0) + 1;
  if (scope.budget.expressions > LIMITS.evaluationSteps) {
    throw new LimitError(`Evaluation takes more than the limit of ${LIMITS.evaluationSteps} expressions.`);
  }
}

/** Large files need more steps, while a small template that loops for ever is still stopped early. */
export function grantForFile({ budget }: Pick<Scope, "budget">, path: string, bytes: number): void {
  const paths = filesRead(budget);
  if (paths.has(path)) return;
  paths.add(path);
  const steps = Math.min(bytes * LIMITS.stepsPerByte, LIMITS.stepsForFiles - (budget.granted ?? 0));
  budget.granted = (budget.granted ?? 0) + steps;
  budget.steps += steps;
}

export function allowanceOf({ granted = 0 }: Budget): number {
  return LIMITS.evaluationSteps + granted;
}

/** The steps that an evaluation really took. */
export function workOf(budget: Budget): number {
  return allowanceOf(budget) - budget.steps - (budget.reused ?? 0);
}

export function checkLength(length: number): void {
  if (length > LIMITS.stringLength) {
    throw new LimitError(`A string is longer than the limit of ${LIMITS.stringLength} characters.`);
  }
}

export function checkCount(items: number): void {
  if (items > LIMITS.collectionItems) {
    throw new LimitError(`A collection has more than the limit of ${LIMITS.collectionItems} items.`);
  }
}

export function checkDepth(depth: number): void {
  if (depth > LIMITS.nestingDepth) {
    throw new LimitError(`A value is nested deeper than the limit of ${LIMITS.nestingDepth} levels.`);
  }
}

/** Text is found in linear time, unless what is looked for is long. */
export function costOfSearch(subject: string, part: string): number {
  return subject.length * (part.length >> 10);
}

/** `parts.join(separator)`, refused before it is built if it would be too long. */
export function joinText(parts: readonly string[], separator = ""): string {
  checkLength(parts.reduce((total, part) => total + part.length + separator.length, -separator.length));
  return parts.join(separator);
}

function sizeOfText(text: string): number {
  return Math.floor(text.length / CHARACTERS_PER_ITEM);
}

/** Roughly the work of walking a value. Throws if the value is past a limit. */
export function sizeOf(value: Value): number {
  return extentOf(value).size;
}

function extentOf(value: Value): Extent {
  if (value.kind === "string") return { size: 1 + sizeOfText(value.value), depth: 0 };
  if (value.kind === "number") return { size: 1 + Math.min(Math.abs(value.value.exponent) >> 4, 1_000), depth: 0 };
  if (value.kind === "null") return { size: sizeOfType(value.type), depth: 0 };
  if (value.kind === "unknown") {
    const { partial, text } = value.term;
    if (partial === undefined) return { size: sizeOfType(value.term.type) + sizeOfText(text), depth: 0 };
    return extentOf({ kind: "object", entries: partial.entries, marks: value.marks });
  }
  if (isEmpty(value)) return { size: sizeOfType(value.elementType), depth: 1 };
  if (isSequence(value)) return extents.get(value.items) ?? measure(value, value.items, []);
  if (!isMapping(value) || isLazy(value)) return { size: 1, depth: 0 };
  return extents.get(value.entries) ?? measure(value, value.entries, value.entries.keys());
}

function isEmpty(value: Value): value is Value & { elementType?: Type } {
  return isSequence(value) ? value.items.length === 0 : isMapping(value) && !isLazy(value) && value.entries.size === 0;
}

/** A null, a symbol or an empty list is as slow to convert as its type is large. */
function sizeOfType(type: Type = "any"): number {
  if (typeof type === "string") return 1;
  const size = typeSizes.get(type) ?? partsOf(type).reduce((total, part) => total + sizeOfType(part), 1);
  checkSize(size);
  typeSizes.set(type, size);
  return size;
}

function checkSize(size: number): void {
  if (size > LIMITS.valueSize) throw new LimitError(`A value holds more than the limit of ${LIMITS.valueSize} items.`);
}

function measure(collection: Value, contents: object, keys: Iterable<string>): Extent {
  const children = childrenOf(collection);
  checkCount(children.length);
  let size = 1;
  let depth = 1;
  for (const key of keys) size += sizeOfText(key);
  for (const child of children) {
    const extent = extentOf(child);
    size += extent.size;
    depth = Math.max(depth, extent.depth + 1);
  }
  checkDepth(depth);
  checkSize(size);
  // Small ones are quicker to measure again than to remember.
  if (size > 16) extents.set(contents, { size, depth });
  return { size, depth };
}
