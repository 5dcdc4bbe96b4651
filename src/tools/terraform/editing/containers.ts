/** Blocks and object literals both hold named things, so a manifest can be walked in either spelling. */
import { type SourceRange, textOf } from "../../../core/source-range.ts";
import type { Block, Body, Expression } from "../../../hcl/syntax.ts";

export type Literal = Extract<Expression, { kind: "object" }>;
export type Container = Body | Literal;

export interface Entry {
  /** Unset for a computed key. */
  readonly name: string | undefined;
  /** From the key to the end of the value. */
  readonly range: SourceRange;
  readonly expression: Expression;
}

export function isLiteral(container: Container): container is Literal {
  return "kind" in container;
}

export function entriesOf(container: Container): readonly Entry[] {
  if (!isLiteral(container)) return container.attributes;
  return container.items.map(({ key, value }) => ({
    name: key.kind === "string" ? key.value : undefined,
    range: { ...key.range, end: value.range.end },
    expression: value,
  }));
}

/** `name` is the API's; a block spells it in snake case. */
export function entryIn(container: Container | undefined, name: string): Entry | undefined {
  return container && entriesOf(container).findLast((entry) => entry.name === spelt(container, name));
}

export function childIn(container: Container | undefined, name: string): Container | undefined {
  if (!container) return undefined;
  const value = entryIn(container, name)?.expression;
  if (value || isLiteral(container)) return value?.kind === "object" ? value : undefined;
  const [block, ...more] = container.blocks.filter(
    ({ type, labels }) => (labels[0] ?? type) === spelt(container, name),
  );
  if (more.length > 0) return undefined;
  return block?.type === "dynamic" ? childIn(block.body, "content") : block?.body;
}

export function wholeBlock({ range, body }: Pick<Block, "range" | "body">): SourceRange {
  return { ...range, end: body.range.end };
}

/** At every depth. */
export function entriesBelow(container: Container): Entry[] {
  const blocks = isLiteral(container) ? [] : container.blocks.map(({ body }) => body);
  const own = entriesOf(container);
  const literals = own.flatMap(({ expression }) => (expression.kind === "object" ? [expression] : []));
  return [...own, ...[...blocks, ...literals].flatMap(entriesBelow)];
}

/** Spacing does not count. */
export function readsSame(a: SourceRange | string, b: SourceRange | string): boolean {
  const [left, right] = [a, b].map((each) => (typeof each === "string" ? each : textOf(each)).replace(/\s+/g, ""));
  return left === right;
}

export function spelt(container: Container, name: string): string {
  return isLiteral(container) ? name : name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}
