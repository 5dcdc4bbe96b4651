import { memoized } from "../../core/memo.ts";
import { textOf } from "../../core/source-range.ts";
import { unquote } from "../../hcl/json-syntax.ts";
import { staticPath } from "../../hcl/references.ts";
import type { Block, Body, Expression } from "../../hcl/syntax.ts";
import { argumentOf, contentOf, type Module } from "./config.ts";

/** An expression that Terraform evaluates, and the names that its place gives it. */
export interface Use {
  readonly expression: Expression;
  readonly bound: ReadonlySet<string>;
  /** The local or resource that waits for it. */
  readonly owner: string | undefined;
}

/** These hold keywords or addresses, not values. */
const UNEVALUATED: Readonly<Record<string, readonly string[]>> = {
  resource: ["provider"],
  module: ["providers"],
  output: ["type"],
  lifecycle: ["ignore_changes"],
  provisioner: ["when", "on_failure"],
  dynamic: ["iterator"],
};
/** These run after their resource exists, so they may refer to it. */
const AFTERWARDS = new Set(["provisioner", "connection", "postcondition"]);

export const usesIn = memoized(collect);

/** The name by which a `dynamic` block's content refers to its item. */
export function iteratorOf(block: Block): string {
  const argument = argumentOf({ bodies: [block.body] }, "iterator");
  const path = argument && staticPath(unquote(argument.expression, argument.body));
  return String(path?.[0] ?? block.labels[0]);
}

function collect(module: Module): Use[] {
  const uses: Use[] = [];
  const visit = (bodies: readonly Body[], place: string, bound: ReadonlySet<string>, owner?: string): void => {
    const { attributes, blocks } = contentOf(bodies);
    const skipped = Object.hasOwn(UNEVALUATED, place) ? UNEVALUATED[place] : undefined;
    for (const { name, expression, body } of attributes.values()) {
      // Without a schema, JSON does not show which of its objects are `dynamic` blocks, with names of their own.
      const isAmbiguous = body.json && /"dynamic"/.test(textOf(expression.range));
      if (!skipped?.includes(name) && !isAmbiguous) uses.push({ expression, bound, owner });
    }
    for (const block of blocks) {
      if (block.type === "action_trigger") continue;
      const afterwards = AFTERWARDS.has(block.type);
      const added = block.type === "dynamic" ? [iteratorOf(block)] : afterwards ? ["self"] : [];
      visit(
        [block.body],
        block.type,
        added.length > 0 ? new Set([...bound, ...added]) : bound,
        afterwards ? undefined : owner,
      );
    }
  };
  const none = new Set<string>();
  for (const [name, { expression }] of module.locals) uses.push({ expression, bound: none, owner: `local.${name}` });
  for (const declaration of [...module.resources.values(), ...module.calls.values()]) {
    const bound = new Set([
      ...(argumentOf(declaration, "count") ? ["count"] : []),
      ...(argumentOf(declaration, "for_each") ? ["each"] : []),
    ]);
    // A module's inputs and outputs are separate in Terraform's graph, so a call may feed on what it feeds.
    if ("type" in declaration) visit(declaration.bodies, "resource", bound, declaration.name);
    else visit(declaration.bodies, "module", bound);
  }
  for (const output of module.outputs.values()) visit(output.bodies, "output", none);
  for (const block of module.blocks) {
    if (block.type === "provider") visit([block.body], "provider", new Set(["each"]));
  }
  return uses;
}
