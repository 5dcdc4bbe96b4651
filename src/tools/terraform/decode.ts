import { LimitError, SourceError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import type { SourceRange } from "../../core/source-range.ts";
import { fingerprint } from "../../hcl/describe.ts";
import { evaluate, withNames } from "../../hcl/evaluate.ts";
import { joinMarks, withOrigin } from "../../hcl/marks.ts";
import type { Scope } from "../../hcl/scope.ts";
import type { Block, Body } from "../../hcl/syntax.ts";
import { iterate } from "../../hcl/traverse.ts";
import { childrenOf, isMapping, isSequence, type Marks, NO_MARKS, object, type Value } from "../../hcl/value.ts";
import type { Arguments } from "./arguments.ts";
import { argumentOf, contentOf, META_ARGUMENTS, META_BLOCKS, typeOf } from "./config.ts";
import { anyItem } from "./expand.ts";
import { iteratorOf } from "./expressions.ts";
import type { Guard } from "./guards.ts";

/** What a provider's schema tells the decoder. Without one, blocks are taken as they are written. */
export interface Shape {
  block(name: string): Shape | undefined;
  /** The value in the argument's own type; undefined if there is no such argument or the value does not fit. */
  admit(name: string, value: Value, range: SourceRange): Value | undefined;
}

export interface Decoding {
  readonly scope: Scope;
  readonly shape: Shape | undefined;
  /** Told what decides how many blocks a `dynamic` makes. */
  readonly onRepeat: (marks: Marks) => void;
  /** Told of each `dynamic` block, and whether it makes any. */
  readonly onDynamic?: (guard: Omit<Guard, "owner">) => void;
}

/** Evaluates a resource's own arguments and blocks. */
export function decodeResource(bodies: readonly Body[], range: SourceRange, decoding: Decoding): Arguments {
  return decode(bodies, { ...NO_MARKS, origin: { range, from: [] } }, decoding, true);
}

function decode(bodies: readonly Body[], marks: Marks, decoding: Decoding, isTop = false): Arguments {
  const { scope, shape } = decoding;
  const content = contentOf(bodies, (name) => shape?.block(name) !== undefined);
  const attributes = new Map<string, Value>();
  for (const { name, expression, range } of content.attributes.values()) {
    if (isTop && META_ARGUMENTS.has(name)) continue;
    const written = withOrigin(evaluate(expression, scope), range);
    const value = shape ? shape.admit(name, written, range) : written;
    if (value && value.kind !== "null") attributes.set(name, value);
    else if (written.marks.inputs.size > 0) decoding.onRepeat(written.marks);
  }
  const blocks = new Map<string, Arguments[]>();
  for (const block of content.blocks) {
    const type = typeOf(block);
    const nested = { ...decoding, shape: shape?.block(type) };
    if ((isTop && META_BLOCKS.has(type)) || (shape && !nested.shape)) continue;
    const own = { ...NO_MARKS, origin: { range: block.range, from: [] } };
    const made = block.type === "dynamic" ? repeat(block, own, nested) : [decode([block.body], own, nested)];
    if (made.length > 0) blocks.set(type, [...(blocks.get(type) ?? []), ...made]);
  }
  return { attributes, blocks, marks };
}

function repeat(block: Block, own: Marks, decoding: Decoding): Arguments[] {
  const forEach = argumentOf({ bodies: [block.body] }, "for_each");
  const content = contentOf([block.body], (name) => name === "content").blocks.find(({ type }) => type === "content");
  if (!forEach || !content)
    throw new SourceError("A `dynamic` block needs `for_each` and a `content` block.", block.range);
  const collection = evaluate(forEach.expression, decoding.scope);
  decoding.onRepeat(collection.marks);
  const isOpen = collection.kind === "unknown" || childrenOf(collection).length > 0;
  decoding.onDynamic?.({ block, isOpen, inputs: collection.marks.inputs });
  const iterator = iteratorOf(block);
  const marks = joinMarks(own, { ...NO_MARKS, origin: collection.marks.origin, inputs: collection.marks.inputs });
  const make = ([key, value]: [Value, Value]): Arguments => {
    const scope = withNames(decoding.scope, new Map([[iterator, object(Object.entries({ key, value }))]]));
    return decode([content.body], marks, { ...decoding, scope });
  };
  if (collection.kind === "unknown") {
    return [{ ...make(anyItem(collection, iterator)), repeated: fingerprint(collection) }];
  }
  if (!isSequence(collection) && !isMapping(collection)) {
    throw new SourceError("The `for_each` of a `dynamic` block must be a list, a set or a map.", forEach.range);
  }
  const items = iterate(collection);
  if (items.length > LIMITS.dynamicBlocks) {
    throw new LimitError(`This makes more than ${LIMITS.dynamicBlocks} blocks.`, forEach.range);
  }
  decoding.scope.budget.steps -= items.length * BLOCK_STEPS;
  return items.map(make);
}

/** An empty block costs no expression step, yet nested `dynamic` blocks multiply. */
const BLOCK_STEPS = 10;
