import { LIMITS } from "../../core/limits.ts";
import type { Expression } from "../syntax.ts";
import { tooDeep } from "./scanner.ts";

/** An expression's direct parts. */
export function childrenOf(node: Expression): readonly Expression[] {
  switch (node.kind) {
    case "null":
    case "bool":
    case "number":
    case "string":
    case "variable":
    case "splatItem":
      return [];
    case "template":
      return node.parts;
    case "join":
      return [node.loop];
    case "tuple":
      return node.items;
    case "object":
      return node.items.flatMap(({ key, value }) => [key, value]);
    case "attribute":
      return [node.target];
    case "index":
      return [node.target, node.key];
    case "splat":
      return [node.target, node.each];
    case "call":
      return node.args;
    case "unary":
      return [node.operand];
    case "binary":
      return [node.left, node.right];
    case "conditional":
      return [node.condition, node.whenTrue, node.whenFalse];
    case "parentheses":
      return [node.inner];
    case "for":
      return [node.collection, node.key, node.value, node.condition].filter((part) => part !== undefined);
  }
}

/** Chains such as `a + b + …` are parsed in a loop, but make a tree as deep as they are long. */
export function requireShallow(node: Expression, depth = 0): Expression {
  // Every level takes at least one character, so a short expression needs no walk.
  if (depth + node.range.end - node.range.start < LIMITS.nestingDepth) return node;
  if (depth >= LIMITS.nestingDepth) throw tooDeep(node.range);
  for (const child of childrenOf(node)) requireShallow(child, depth + 1);
  return node;
}
