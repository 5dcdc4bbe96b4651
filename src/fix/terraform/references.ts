import { textOf } from "../../core/source-range.ts";
import { childrenOf } from "../../hcl/parser/children.ts";
import { staticPath } from "../../hcl/references.ts";
import type { Expression } from "../../hcl/syntax.ts";
import { argumentOf, type Module } from "../../render/terraform/config.ts";
import { usesIn } from "../../render/terraform/expressions.ts";
import type { Splice } from "../fixer.ts";
import { entriesBelow, readsSame } from "../hcl/containers.ts";
import { entryAt, type Site, sitesIn } from "./site.ts";

/** Every place in a module that is exactly this path, such as `kubernetes_pod.main` or `kubernetes_pod.main.0`. */
export function mentionsOf(path: string, module: Module): Expression[] {
  const within = (node: Expression): Expression[] =>
    staticPath(node)?.join(".") === path ? [node] : childrenOf(node).flatMap(within);
  return usesIn(module).flatMap(({ expression }) => within(expression));
}

/** Pods that spell out a claim's name a second time are made to ask the claim, so that they follow it. */
export function followingClaim(claim: Site): Splice[] {
  const { module, resource } = claim;
  const name = entryAt(claim, ["metadata", "name"])?.expression;
  const isSingle = !argumentOf(resource, "count") && !argumentOf(resource, "for_each");
  if (!name || !isSingle || !resource.type.startsWith("kubernetes_persistent_volume_claim")) return [];
  return sitesIn(module)
    .flatMap(({ body }) => entriesBelow(body))
    .filter((entry) => entry.name === "claim_name" && readsSame(entry.expression.range, textOf(name.range)))
    .map(({ expression }) => ({ range: expression.range, text: `${resource.name}.metadata[0].name` }));
}
