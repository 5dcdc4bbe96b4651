import { SourceError } from "../../core/errors.ts";
import { didYouMean } from "../../core/suggest.ts";
import { code, count } from "../../core/wording.ts";
import { sizeOf, spend } from "../budget.ts";
import { convert } from "../convert.ts";
import { callFormula } from "../describe.ts";
import { evaluate } from "../evaluate.ts";
import { attempt, fail, failLazily, kindOf } from "../failure.ts";
import { computedMarks, influence, joinAll, withMarks } from "../marks.ts";
import type { Scope } from "../scope.ts";
import type { Expression } from "../syntax.ts";
import { derived } from "../terms.ts";
import { itemsOf } from "../traverse.ts";
import { readType } from "../types.ts";
import { isMapping, isSequence, isWhollyKnown, type Value } from "../value.ts";
import type { Arguments, Call, Definition } from "./define.ts";
import { evaluateCan, evaluateTry } from "./try.ts";

const STEPS_PER_CALL = 6;
const STEPS_PER_EXPANDED_ITEM = 4;

export function evaluateCall(node: Expression & { kind: "call" }, scope: Scope): Value {
  const name = node.name.replace(/^core::/, "");
  if (name === "try") return evaluateTry(node.args, scope);
  if (name === "can") return evaluateCan(node.args, scope);
  if (name === "convert") return evaluateConvert(node.args, scope);
  const definition = scope.functions.get(name);
  if (!definition && !name.startsWith("provider::")) {
    const names = ["try", "can", "convert", ...scope.functions.keys()];
    return failLazily(() => `There is no function called ${code(name)}.${didYouMean(name, names)}`);
  }
  const given = node.args.map((argument) => evaluate(argument, scope));
  const last = node.expandLast ? given.at(-1) : undefined;
  if (last && last.kind !== "unknown" && !isSequence(last)) return fail(`Cannot expand ${kindOf(last)} with \`...\`.`);
  const args = isSequence(last) ? [...given.slice(0, -1), ...itemsOf(last)] : given;
  const isCheap = readsOneItem(name, args) && args[1]?.kind !== "unknown";
  spend(scope, STEPS_PER_CALL + (last ? args.length * STEPS_PER_EXPANDED_ITEM : 0));
  for (const argument of args.slice(Number(isCheap))) spend(scope, costOf(argument, definition));
  if (!definition || last?.kind === "unknown") {
    return derived(`${name}${last?.kind === "unknown" ? "..." : ""}`, args, callFormula(name, args), {
      fallible: true,
    });
  }
  const call = { name, range: node.range, scope };
  const checked = checkArguments(definition, args, name);
  spend(scope, definition.surcharge?.(...checked.map((each) => (each.kind === "string" ? each.value : ""))) ?? 0);
  const result = apply(definition, checked, call);
  if (!isCheap) spend(scope, sizeOf(result));
  return last ? withMarks(result, influence(last.marks)) : result;
}

/** Such a call takes no longer for a large collection, so it is not charged for the size. */
function readsOneItem(name: string, [first]: readonly Value[]): boolean {
  const isIndexed = isMapping(first) || (isSequence(first) && first.kind !== "set");
  return isIndexed && ["lookup", "element", "length"].includes(name);
}

function costOf(argument: Value, definition: Definition | undefined): number {
  const text = argument.kind === "unknown" ? argument.term.text : argument.kind === "string" ? argument.value : "";
  const isSlow = definition?.byCharacter && /[^\n -~]/.test(text);
  return sizeOf(argument) + (isSlow ? text.length : text.length >> 4);
}

function evaluateConvert([subject, type, extra]: readonly Expression[], scope: Scope): Value {
  if (!subject || !type || extra) return fail("`convert` takes a value and a type.");
  const value = evaluate(subject, scope);
  spend(scope, sizeOf(value));
  return convert(value, readType(type, scope));
}

function checkArguments(definition: Definition, args: readonly Value[], name: string): Arguments {
  const { parameters, optional = 0, rest, nullableFrom = Infinity } = definition;
  const fewest = parameters.length - optional;
  if (args.length < fewest) fail(`${code(name)} needs ${count(fewest, "argument")}, but has ${args.length}.`);
  if (args.length > parameters.length && rest === undefined) {
    fail(`${code(name)} takes at most ${count(parameters.length, "argument")}, but has ${args.length}.`);
  }
  const converted = args.map((argument, at) => {
    if (argument.kind === "null" && at < nullableFrom) fail(`Argument ${at + 1} of ${code(name)} cannot be null.`);
    const result = attempt(() => convert(argument, parameters[at] ?? rest ?? "any"));
    return result instanceof SourceError
      ? fail(`Argument ${at + 1} of ${code(name)} is wrong. ${result.message}`)
      : result;
  });
  return converted as readonly Value[] as Arguments;
}

function apply(definition: Definition, args: Arguments, call: Call): Value {
  const { reads = "whole", returns } = definition;
  const formula = (): string => callFormula(call.name, args);
  const canRun = reads === "raw" || args.every(reads === "whole" ? isWhollyKnown : ({ kind }) => kind !== "unknown");
  const result = attempt(() => (canRun ? definition.run(args, call) : definition.simplify?.(args, call)));
  if (result instanceof SourceError) {
    throw result.range ? result : new SourceError(`The call of ${code(call.name)} fails. ${result.message}`);
  }
  if (!result)
    return derived(call.name, args, formula(), { type: returns, notNull: returns !== undefined, fallible: true });
  if (!canRun || reads === "raw") return result;
  if (reads === "shape") return withMarks(result, joinAll(args.map(({ marks }) => influence(marks))));
  return withMarks(result, computedMarks(args, formula));
}
