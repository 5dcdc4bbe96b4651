import { SourceError } from "../../core/errors.ts";
import type { SourceRange } from "../../core/source-range.ts";
import { evaluate, withNames } from "../../hcl/evaluate.ts";
import { toJson } from "../../hcl/json.ts";
import { unquote } from "../../hcl/json-syntax.ts";
import type { Expression } from "../../hcl/syntax.ts";
import type { Value } from "../../hcl/value.ts";
import { differences } from "../../kube/compare.ts";
import { type Key, parseAddress } from "./address.ts";
import { argumentOf, lifecycleOf } from "./config.ts";
import { quietly } from "./faults.ts";
import type { ResourceInstance } from "./resource-instance.ts";

interface Trigger {
  readonly range: SourceRange;
  readonly certain: boolean;
}

/** The entry of `replace_triggered_by` that fires, or may. */
export function firedTrigger(instance: ResourceInstance): Trigger | undefined {
  const argument = argumentOf(lifecycleOf(instance.declaration), "replace_triggered_by");
  if (!argument) return undefined;
  if (argument.expression.kind !== "tuple")
    throw new SourceError("`replace_triggered_by` must be a list.", argument.range);
  const fired = argument.expression.items.flatMap((item) => {
    const expression = unquote(item, argument.body);
    return changesOf(expression, instance).map((certain) => ({ range: item.range, certain }));
  });
  return fired.find(({ certain }) => certain) ?? fired[0];
}

/** For each change that the expression refers to, whether it is certain. */
function changesOf(expression: Expression, { module, scope }: ResourceInstance): boolean[] {
  const keyOf = (key: Expression): Key => toJson(evaluate(key, scope)) as Key;
  let named = expression;
  while (parseAddress(named, keyOf)?.length !== 1 && "target" in named) named = named.target;
  const [step] = parseAddress(named, keyOf) ?? [];
  const resource = step && module.module.resources.get(step.name);
  if (!resource) throw new SourceError("`replace_triggered_by` can only refer to resources.", expression.range);

  const targets = module.resources(resource).all.filter(({ key }) => step.key === undefined || key === step.key);
  return targets.flatMap((target) => {
    const { action, edits } = target.applied();
    if (action === "none" || action === "create") return [];
    if (named === expression) return [action === "replace" || edits.some(({ certain }) => certain)];
    const [before, after] = [target.prior(), target].map(
      (side) => side && quietly(() => attributeOf(side, expression, named)),
    );
    return before && after ? differences(toJson(before), toJson(after)).map(({ certain }) => certain) : [false];
  });

  /** The expression with one instance in the place of `named`. */
  function attributeOf(target: ResourceInstance, whole: Expression, part: Expression): Value {
    const swap = (node: Expression): Expression =>
      node === part || !("target" in node)
        ? { kind: "variable", name: "self", range: node.range }
        : { ...node, target: swap(node.target) };
    return evaluate(swap(whole), withNames(scope, new Map([["self", target.value()]])));
  }
}
