import type { Origin } from "../core/origin.ts";
import type { HclNumber } from "./number.ts";
import type { Type } from "./types.ts";

/** What travels with a value. A collection's marks are its own; each item has its own too. */
export interface Marks {
  readonly origin?: Origin;
  /** The inputs that it depends on, control flow included: `workspace.name`, `var.size`. */
  readonly inputs: ReadonlySet<string>;
  readonly sensitive: boolean;
  /** An expression to print in place of a value that comes from a sample or a secret: `lower(owner.name)`. */
  readonly formula?: string;
  /** Formulas for those of a map's keys that come from a sample or a secret. */
  readonly keyFormulas?: ReadonlyMap<string, string>;
}

/** What is known of a value that the repository does not hold. Its members may be getters: never copy it. */
export interface Term {
  /** Symbolic text (see `core/symbolic.ts`): one symbol, or for a string, literal text around symbols. */
  readonly text: string;
  readonly type?: Type;
  readonly notNull?: boolean;
  /** Computing it may turn out to fail, so `try` cannot tell whether it falls back. */
  readonly fallible?: boolean;
  /** Answers attribute access on demand, as for another provider's resource. */
  readonly attribute?: (name: string) => Value;
  /** A partly known map: `entries` are certainly in it, and `rest` is the symbol for whatever else is. */
  readonly partial?: { readonly entries: ReadonlyMap<string, Value>; readonly rest: string };
}

interface Marked {
  readonly marks: Marks;
}

interface NullValue extends Marked {
  readonly kind: "null";
  readonly type?: Type;
}

interface BoolValue extends Marked {
  readonly kind: "bool";
  readonly value: boolean;
}

export interface NumberValue extends Marked {
  readonly kind: "number";
  readonly value: HclNumber;
}

interface StringValue extends Marked {
  readonly kind: "string";
  readonly value: string;
}

/** A set's items are distinct and in Terraform's order. */
export interface SequenceValue extends Marked {
  readonly kind: "tuple" | "list" | "set";
  readonly items: readonly Value[];
  readonly elementType?: Type;
}

/** Entries are in no particular order; iteration sorts them. */
export interface MappingValue extends Marked {
  readonly kind: "object" | "map";
  readonly entries: ReadonlyMap<string, Value>;
  readonly elementType?: Type;
}

export interface UnknownValue extends Marked {
  readonly kind: "unknown";
  readonly term: Term;
}

export type Value = NullValue | BoolValue | NumberValue | StringValue | SequenceValue | MappingValue | UnknownValue;

export const NO_MARKS: Marks = { inputs: new Set(), sensitive: false };
export const NULL: NullValue = { kind: "null", marks: NO_MARKS };

export function bool(value: boolean, marks: Marks = NO_MARKS): BoolValue {
  return { kind: "bool", value, marks };
}

export function string(value: string, marks: Marks = NO_MARKS): StringValue {
  return { kind: "string", value, marks };
}

export function tuple(items: readonly Value[], marks: Marks = NO_MARKS): SequenceValue {
  return { kind: "tuple", items, marks };
}

export function object(entries: Iterable<readonly [string, Value]>, marks: Marks = NO_MARKS): MappingValue {
  return { kind: "object", entries: new Map(entries), marks };
}

export function unknown(term: Term, marks: Marks = NO_MARKS): UnknownValue {
  return { kind: "unknown", term, marks };
}

/** The same value with other marks. Every expression does this, and a spread of so many shapes is slow in V8. */
export function remarked<V extends Value>(value: V, marks: Marks): V;
export function remarked(value: Value, marks: Marks): Value {
  const { kind } = value;
  if (kind === "string") return { kind, value: value.value, marks };
  return kind === "unknown" ? { kind, term: value.term, marks } : { ...value, marks };
}

export function isSequence(value: Value | undefined): value is SequenceValue {
  return value?.kind === "tuple" || value?.kind === "list" || value?.kind === "set";
}

export function isMapping(value: Value | undefined): value is MappingValue {
  return value?.kind === "object" || value?.kind === "map";
}

export function list(items: readonly Value[], elementType?: Type): SequenceValue {
  return { kind: "list", items, elementType, marks: NO_MARKS };
}

/** The values directly inside a collection, with only their own marks. */
export function childrenOf(value: Value): readonly Value[] {
  if (isSequence(value)) return value.items;
  return isMapping(value) ? [...value.entries.values()] : [];
}

export function isWhollyKnown(value: Value): boolean {
  return value.kind !== "unknown" && childrenOf(value).every(isWhollyKnown);
}

/** Its entries are computed on demand, so only an operation that needs them all may walk them. */
export function isLazy(value: Value): boolean {
  return isMapping(value) && value.entries.constructor !== Map;
}
