import { isSymbolic, symbol } from "../core/symbolic.ts";
import { fingerprint } from "./describe.ts";
import { computedMarks } from "./marks.ts";
import type { Type } from "./types.ts";
import {
  childrenOf,
  isLazy,
  isMapping,
  type Marks,
  object,
  type Term,
  type UnknownValue,
  unknown,
  type Value,
} from "./value.ts";

type Facts = Pick<Term, "type" | "notNull" | "fallible">;

/** The result of an operation that cannot be carried out: the same symbol for the same operation and operands. */
export function derived(
  operation: string,
  operands: readonly Value[],
  display: string,
  facts: Facts = {},
): UnknownValue {
  const text = symbol(display, `${operation}(${operands.map(fingerprint).join()})`);
  const fallible = facts.fallible ?? operands.some(isFallible);
  return unknown(
    { ...facts, text, fallible },
    computedMarks(operands, () => display),
  );
}

export function isFallible(value: Value): boolean {
  return value.kind === "unknown" ? value.term.fallible === true : !isLazy(value) && childrenOf(value).some(isFallible);
}

export function isNotNull(value: Value): boolean {
  if (value.kind !== "unknown") return value.kind !== "null";
  return value.term.notNull === true || value.term.partial !== undefined || hasLiteralText(value);
}

/** Literal text at even places, symbols at odd ones. */
export function splitSymbols(text: string): string[] {
  return text.split(/(\uFDD0[^\uFDD2]*\uFDD2)/);
}

export function hasLiteralText({ term }: UnknownValue): boolean {
  return splitSymbols(term.text).some((part) => part !== "" && !isSymbolic(part));
}

export function partialMap(entries: ReadonlyMap<string, Value>, rest: string, marks: Marks): UnknownValue {
  const text = entries.size === 0 ? rest : symbol("merge(…)", `partial(${fingerprint(object(entries))},${rest})`);
  return unknown({ text, notNull: true, partial: { entries, rest } }, marks);
}

/** The entries that a map, or a partly known one, certainly has. */
export function knownEntries(value: Value): ReadonlyMap<string, Value> | undefined {
  if (isMapping(value)) return value.entries;
  return value.kind === "unknown" ? value.term.partial?.entries : undefined;
}

/** Inherits from the old term, whose members may be getters that must not run yet. */
export function retyped(value: UnknownValue, type: Type, partial?: Term["partial"]): UnknownValue {
  const term: Term = Object.create(value.term, {
    type: { value: type },
    ...(partial && { partial: { value: partial } }),
  });
  return unknown(term, value.marks);
}
