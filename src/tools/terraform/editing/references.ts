import { childrenOf } from "../../../hcl/parser/children.ts";
import { staticPath } from "../../../hcl/references.ts";
import type { Expression } from "../../../hcl/syntax.ts";
import type { Module } from "../config.ts";
import { usesIn } from "../expressions.ts";

/** Every place in a module that is exactly this path, such as `kubernetes_pod.main` or `kubernetes_pod.main.0`. */
export function mentionsOf(path: string, module: Module): Expression[] {
  const within = (node: Expression): Expression[] =>
    staticPath(node)?.join(".") === path ? [node] : childrenOf(node).flatMap(within);
  return usesIn(module).flatMap(({ expression }) => within(expression));
}
