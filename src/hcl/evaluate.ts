import { spend, spendOnExpression } from "./budget.ts";
import { bounded, composed, paidFor, paidForText } from "./charges.ts";
import { choose } from "./conditional.ts";
import { convert, required } from "./convert.ts";
import { formulaOf } from "./describe.ts";
import { fail, locate, located } from "./failure.ts";
import { evaluateCall } from "./functions/call.ts";
import { evaluateFor, evaluateSplat, SPLAT_ITEM } from "./loops.ts";
import { influence, withMarks, withOrigin } from "./marks.ts";
import { numberValue, parseNumber } from "./number.ts";
import { buildObject } from "./objects.ts";
import { applyBinary, applyLogical, applyUnary } from "./operators.ts";
import type { Reference, Scope } from "./scope.ts";
import type { Expression, ObjectItem } from "./syntax.ts";
import { derived } from "./terms.ts";
import { cleanText, concatenate } from "./text.ts";
import { getAttribute, getIndex, itemsOf } from "./traverse.ts";
import type { Type } from "./types.ts";
import { bool, NULL, string, tuple, type Value } from "./value.ts";

/** Hashing a symbol and unwinding an error take about as long as this many plain steps. */
const STEPS_PER_SYMBOL = 8;
const STEPS_PER_ERROR = 20;

/** Throws a `SourceError` with a range; a `LimitError` is one too. */
export function evaluate(expression: Expression, scope: Scope): Value {
  try {
    spendOnExpression(scope);
    const value = compute(expression, scope);
    if (value.kind === "unknown") spend(scope, STEPS_PER_SYMBOL);
    return withOrigin(paidForText(value, scope), expression.range);
  } catch (error) {
    scope.budget.steps -= STEPS_PER_ERROR;
    throw locate(error, expression.range);
  }
}

/** Evaluates and converts, refusing null. */
export function evaluateAs(expression: Expression, type: Type, scope: Scope): Value {
  const value = evaluate(expression, scope);
  return located(expression.range, () => required(value, type));
}

/** A scope in which these names hide any others that are spelt the same. */
export function withNames(scope: Scope, names: ReadonlyMap<string, Value>): Scope {
  const { functions, files, budget, build } = scope;
  const resolve: Scope["resolve"] = (reference) => {
    const value = names.get(reference.names[0]);
    return value ? { value, used: 1 } : scope.resolve(reference);
  };
  return { resolve, functions, files, budget, build };
}

function compute(node: Expression, scope: Scope): Value {
  switch (node.kind) {
    case "null":
      return NULL;
    case "bool":
      return bool(node.value);
    case "number":
      return paidFor(numberValue(parseNumber(node.digits) ?? fail("This is not a valid number.")), scope);
    case "string":
      return composed(string(cleanText(node.value)), scope);
    case "template":
      if (node.unwrap && node.parts[0]) return evaluate(node.parts[0], scope);
      return composed(concatenate(node.parts.map((part) => evaluateAs(part, "string", scope))), scope);
    case "join":
      return composed(joinItems(evaluate(node.loop, scope)), scope);
    case "tuple":
      return bounded(tuple(node.items.map((item) => evaluate(item, scope))), scope);
    case "object":
      return bounded(buildObject(node.items.map((item) => evaluateItem(item, scope))), scope);
    case "variable":
      return resolve({ names: [node.name], range: node.range }, scope);
    case "splatItem":
      return resolve({ names: [SPLAT_ITEM], range: node.range }, scope);
    case "attribute":
      return evaluateAttribute(node, scope);
    case "index":
      return evaluateIndex(node, scope);
    case "splat":
      return bounded(evaluateSplat(node, scope), scope);
    case "call":
      return evaluateCall(node, scope);
    case "unary":
      return applyUnary(node.operator, evaluate(node.operand, scope));
    case "binary":
      return evaluateBinary(node, scope);
    case "conditional":
      return evaluateConditional(node, scope);
    case "parentheses":
      return evaluate(node.inner, scope);
    case "for":
      return bounded(evaluateFor(node, scope), scope);
  }
}

function joinItems(items: Value): Value {
  if (items.kind !== "unknown") return withMarks(concatenate(itemsOf(items)), influence(items.marks));
  return derived("join", [items], `join("", ${formulaOf(items)})`, { type: "string", notNull: true });
}

function evaluateItem({ key, value }: ObjectItem, scope: Scope): [Value, Value] {
  const name = key.kind === "string" ? composed(string(cleanText(key.value)), scope) : evaluateAs(key, "string", scope);
  return [name, withOrigin(evaluate(value, scope), { ...key.range, end: value.range.end })];
}

function resolve(reference: Reference, scope: Scope): Value {
  const { value, used } = scope.resolve(reference);
  return follow(value, reference.names.slice(used), scope);
}

function follow(root: Value, names: readonly string[], scope: Scope): Value {
  return names.reduce((value, name) => getAttribute(paidForText(value, scope), name), root);
}

function evaluateAttribute(node: Expression, scope: Scope): Value {
  const names: string[] = [];
  let root = node;
  for (; root.kind === "attribute"; root = root.target) names.push(root.name);
  names.reverse();
  if (root.kind === "variable") return resolve({ names: [root.name, ...names], range: node.range }, scope);
  return follow(evaluate(root, scope), names, scope);
}

function evaluateConditional(node: Expression & { kind: "conditional" }, scope: Scope): Value {
  const branches = [node.whenTrue, node.whenFalse];
  const branch = (expression: Expression) => (): Value => paidFor(evaluate(expression, scope), scope);
  const result = choose(evaluateAs(node.condition, "bool", scope), branch(node.whenTrue), branch(node.whenFalse));
  // A template is a string even when it fails, and lends that type like any other branch.
  const isText = branches.some((each) => each.kind === "template" && !each.unwrap);
  return isText ? convert(result, "string") : result;
}

function evaluateIndex(node: Expression & { kind: "index" }, scope: Scope): Value {
  const [target, key] = [evaluate(node.target, scope), evaluate(node.key, scope)];
  return getIndex(key.kind === "unknown" ? paidFor(target, scope) : target, paidFor(key, scope));
}

function evaluateBinary({ operator, left, right }: Expression & { kind: "binary" }, scope: Scope): Value {
  if (operator === "&&" || operator === "||") {
    return applyLogical(
      operator,
      () => evaluate(left, scope),
      () => evaluate(right, scope),
    );
  }
  return applyBinary(operator, paidFor(evaluate(left, scope), scope), paidFor(evaluate(right, scope), scope));
}
