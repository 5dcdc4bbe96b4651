import { convert } from "../convert.ts";
import { callFormula } from "../describe.ts";
import { compareValues } from "../equality.ts";
import { fail, kindOf } from "../failure.ts";
import { computedMarks, deepMarks, influence, joinAll, withMarks } from "../marks.ts";
import { derived, hasLiteralText, isNotNull } from "../terms.ts";
import type { Type } from "../types.ts";
import { commonType, typeOf } from "../unify.ts";
import { bool, childrenOf, isMapping, isSequence, isWhollyKnown, type Value } from "../value.ts";
import { type Definition, type Definitions, integer } from "./define.ts";
import { asOrdered, asSequence } from "./lists.ts";
import { characters } from "./unicode.ts";

/** An answer about all of the arguments, which some unknown items may not affect. */
function query(
  parameters: Type[],
  returns: Type,
  answer: (first: Value, second: Value) => Value | undefined,
): Definition {
  const run: Definition["run"] = ([first, second]) => (first.kind === "unknown" ? undefined : answer(first, second));
  const simplify: Definition["run"] = (args, call) => {
    const result = run(args, call);
    return (
      result &&
      withMarks(
        result,
        computedMarks(args, () => callFormula(call.name, args)),
      )
    );
  };
  return { parameters, returns, run, simplify };
}

/** `alltrue` and `anytrue`: one item with the deciding truth settles the answer. */
function quantifier(deciding: boolean): Definition {
  return query([{ kind: "list", element: "bool" }], "bool", (bools) => {
    const known = childrenOf(bools).filter(({ kind }) => kind !== "unknown");
    if (known.some((item) => (item.kind === "bool" && item.value) === deciding)) return bool(deciding);
    return isWhollyKnown(bools) ? bool(!deciding) : undefined;
  });
}

function isEmpty(value: Value): boolean {
  return value.kind === "null" || (value.kind === "string" && value.value === "");
}

function isCertainlyFilled(value: Value): boolean {
  if (value.kind !== "unknown") return !isEmpty(value);
  return hasLiteralText(value) || (isNotNull(value) && typeOf(value) !== "string" && typeOf(value) !== "any");
}

export const QUERY_FUNCTIONS: Definitions = {
  length: {
    byCharacter: true,
    parameters: ["any"],
    returns: "number",
    reads: "raw",
    run([value]) {
      if (value.kind === "unknown") return undefined;
      const formula = value.marks.formula && callFormula("length", [value]);
      const counted = (size: number): Value => withMarks(integer(size), { ...value.marks, formula });
      if (value.kind === "string") return counted(characters(value.value).length);
      if (isMapping(value)) return counted(value.entries.size);
      if (!isSequence(value)) return fail(`Expected a string or a collection, but this is ${kindOf(value)}.`);
      if (value.kind !== "set") return counted(value.items.length);
      // How many items a set has depends on which of them are equal.
      if (value.items.length > 1 && !isWhollyKnown(value)) return undefined;
      return withMarks(counted(value.items.length), influence(deepMarks(value)));
    },
  },
  contains: query(["any", "any"], "bool", (sequence, wanted) => {
    const answers = new Set(asSequence(sequence).items.map((item) => compareValues(item, wanted)));
    return answers.has("same") || !answers.has("unknown") ? bool(answers.has("same")) : undefined;
  }),
  index: query(["any", "any"], "number", (sequence, wanted) => {
    const answers = asOrdered(sequence).items.map((item) => compareValues(item, wanted));
    const at = answers.findIndex((answer) => answer !== "different");
    if (at === -1) return fail("The list does not hold the value.");
    return answers[at] === "same" ? integer(at) : undefined;
  }),
  alltrue: quantifier(false),
  anytrue: quantifier(true),
  coalesce: {
    parameters: ["any"],
    rest: "any",
    nullableFrom: 0,
    reads: "raw",
    run(args) {
      const type = commonType(args) ?? fail("All arguments must have the same type.");
      const filled = args.findIndex(isCertainlyFilled);
      const considered = filled === -1 ? args : args.slice(0, filled + 1);
      const candidates = considered.filter((each) => !isEmpty(each)).map((each) => convert(each, type));
      const first = candidates[0] ?? fail("Every argument is null or empty.");
      const result =
        candidates.length === 1
          ? first
          : derived("coalesce", candidates, callFormula("coalesce", candidates), { type, notNull: true });
      return withMarks(result, joinAll(considered.filter(isEmpty).map(({ marks }) => influence(marks))));
    },
  },
};
