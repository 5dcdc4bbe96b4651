import { groupBy } from "../../../core/group.ts";
import { memoized } from "../../../core/memo.ts";
import type { SourceRange } from "../../../core/source-range.ts";
import type { Expression } from "../../../hcl/syntax.ts";
import type { Arguments } from "../../../tools/terraform/arguments.ts";
import type { Module } from "../../../tools/terraform/config.ts";
import { usesIn } from "../../../tools/terraform/expressions.ts";
import type { ResourceInstance } from "../../../tools/terraform/resource-instance.ts";
import { knownText } from "../parameter-form.ts";

/** One instance of a block of Coder's provider, with its arguments in the provider's types. */
export interface CoderBlock {
  /** `coder_agent` or `data.coder_parameter`. */
  readonly type: string;
  /** Without instance keys. */
  readonly address: string;
  readonly instance: ResourceInstance;
  readonly values: Arguments;
}

/** An argument's text, or `fallback` if it is unset. Undefined if it is not known. */
export function argumentText({ attributes }: Arguments, name: string, fallback?: string): string | undefined {
  return attributes.has(name) ? knownText(attributes.get(name)) : fallback;
}

/** The nested blocks that are certainly there. */
export function certainBlocks({ blocks }: Arguments, type: string): Arguments[] {
  return (blocks.get(type) ?? []).filter(({ repeated }) => repeated === undefined);
}

/** Where an argument is written, or else where its block is. */
export function placeOf({ attributes, marks }: Arguments, name = ""): SourceRange | undefined {
  // A block that `dynamic` makes has two origins: the first is the block, the second its collection.
  return attributes.get(name)?.marks.origin?.range ?? marks.origin?.range ?? marks.origin?.from[0]?.range;
}

const usesByOwner = memoized((module: Module) => groupBy(usesIn(module), ({ owner }) => owner));

/** The expressions of one resource or local. */
export function expressionsOf(module: Module, owner: string): Expression[] {
  return (usesByOwner(module).get(owner) ?? []).map(({ expression }) => expression);
}
