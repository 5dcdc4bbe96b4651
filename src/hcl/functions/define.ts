import type { SourceRange } from "../../core/source-range.ts";
import { checkCount } from "../budget.ts";
import { fail } from "../failure.ts";
import { fromInteger, type HclNumber, numberValue, toInteger } from "../number.ts";
import type { Scope } from "../scope.ts";
import { cleanText } from "../text.ts";
import type { Type } from "../types.ts";
import { bool, childrenOf, list, string, type Value } from "../value.ts";

export interface Call {
  readonly name: string;
  readonly range: SourceRange;
  readonly scope: Scope;
}

/** The caller converts the arguments and deals with null, unknown values and marks, so that bodies stay short. */
export interface Definition {
  readonly parameters: readonly Type[];
  /** How many of the last parameters may be left out. */
  readonly optional?: number;
  /** The type of any further arguments. */
  readonly rest?: Type;
  /** Arguments from this position on may be null. */
  readonly nullableFrom?: number;
  readonly returns?: Type;
  /** Goes through text that is not plain ASCII one character at a time, and is charged for that. */
  readonly byCharacter?: boolean;
  /** Steps to charge in advance, where the work outgrows the arguments. Any but a known string is passed as `""`. */
  surcharge?(...texts: string[]): number;
  /**
   * - `whole` (the default): runs on wholly known arguments, and the result gets the marks of everything in them.
   * - `shape`: items may be unknown, and keep their own marks; the result gets those of the arguments themselves.
   * - `raw`: always runs, and sees to marks itself.
   */
  readonly reads?: "whole" | "shape" | "raw";
  /** Undefined when the result cannot be known: it becomes a symbol. */
  run(args: Arguments, call: Call): Value | undefined;
  /** What can still be said when the arguments are not known well enough to `run`. */
  simplify?(args: Arguments, call: Call): Value | undefined;
}

/** The count is checked before a body runs, so it may name as many arguments as it declares. */
export type Arguments = readonly [Value, Value, Value, ...Value[]];
export type Definitions = Readonly<Record<string, Definition>>;

export const STRINGS: Type = { kind: "list", element: "string" };
export const ANY_LIST: Type = { kind: "list", element: "any" };
export const ANY_SET: Type = { kind: "set", element: "any" };

export function asString(value: Value): string {
  return value.kind === "string" ? value.value : fail("Expected a string, but this is null.");
}

export function asNumber(value: Value): HclNumber {
  return value.kind === "number" ? value.value : fail("Expected a number, but this is null.");
}

export function asInteger(value: Value): number {
  return toInteger(asNumber(value));
}

export function asStrings(value: Value): string[] {
  return childrenOf(value).map(asString);
}

export function text(value: string): Value {
  return string(cleanText(value));
}

export function texts(values: readonly string[]): Value {
  checkCount(values.length);
  return list(values.map(text), "string");
}

export function integer(value: number | bigint): Value {
  return numberValue(fromInteger(value));
}

/** A function from strings, as many as `compute` names, to a string. */
export function onStrings(compute: (...args: string[]) => string): Definition {
  const parameters = Array.from({ length: compute.length }, (): Type => "string");
  return { parameters, returns: "string", run: (args) => text(compute(...args.map(asString))) };
}

export function stringTest(test: (subject: string, part: string) => boolean): Definition {
  return { parameters: ["string", "string"], returns: "bool", run: ([a, b]) => bool(test(asString(a), asString(b))) };
}
