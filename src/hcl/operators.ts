import { SourceError } from "../core/errors.ts";
import { add, compareNumbers, divide, modulo, multiply, negate, subtract } from "./arithmetic.ts";
import { convert, required } from "./convert.ts";
import { formulaOf, outlineOf } from "./describe.ts";
import { compareValues } from "./equality.ts";
import { attempt } from "./failure.ts";
import { computedMarks, influence, withMarks } from "./marks.ts";
import { type HclNumber, numberValue } from "./number.ts";
import type { BinaryOperator } from "./syntax.ts";
import { derived } from "./terms.ts";
import { bool, type Value } from "./value.ts";

type Logical = "&&" | "||";
type Numeric = Exclude<BinaryOperator, Logical | "==" | "!=">;

const NUMERIC: Record<Numeric, (a: HclNumber, b: HclNumber) => HclNumber | boolean> = {
  "+": add,
  "-": subtract,
  "*": multiply,
  "/": divide,
  "%": modulo,
  "<": (a, b) => compareNumbers(a, b) < 0,
  "<=": (a, b) => compareNumbers(a, b) <= 0,
  ">": (a, b) => compareNumbers(a, b) > 0,
  ">=": (a, b) => compareNumbers(a, b) >= 0,
};

export function applyUnary(operator: "-" | "!", given: Value): Value {
  const type = operator === "-" ? "number" : "bool";
  const operand = required(given, type);
  const formula = (): string => `${operator}${formulaOf(operand)}`;
  if (operand.kind === "bool") return bool(!operand.value, computedMarks([operand], formula));
  if (operand.kind === "number") return numberValue(negate(operand.value), computedMarks([operand], formula));
  return derived(operator, [operand], formula(), { type, notNull: true });
}

export function applyBinary(operator: Exclude<BinaryOperator, Logical>, left: Value, right: Value): Value {
  const formula = (): string => binaryFormula(operator, left, right);
  if (operator === "==" || operator === "!=") {
    const comparison = compareValues(left, right);
    if (comparison === "unknown") return derived(operator, [left, right], formula(), { type: "bool", notNull: true });
    const isEqual = (comparison === "same") === (operator === "==");
    // Whether a collection is null does not depend on its items, which may be costly to compute.
    const operands = [left, right].map((side, _, both) =>
      both.some(({ kind }) => kind === "null") ? bool(true, side.marks) : side,
    );
    return bool(isEqual, computedMarks(operands, formula));
  }
  const [a, b] = [required(left, "number"), required(right, "number")];
  if (a.kind !== "number" || b.kind !== "number") {
    return derived(operator, [a, b], formula(), { type: /[<>]/.test(operator) ? "bool" : "number", notNull: true });
  }
  const result = NUMERIC[operator](a.value, b.value);
  const marks = computedMarks([a, b], formula);
  return typeof result === "boolean" ? bool(result, marks) : numberValue(result, marks);
}

/** Either operand can settle the result alone, and an error in the other then does not count. */
export function applyLogical(operator: Logical, evaluateLeft: () => Value, evaluateRight: () => Value): Value {
  const outcomes = [attempt(evaluateLeft), attempt(evaluateRight)];
  const error = outcomes.find((outcome) => outcome instanceof SourceError);
  const sides = outcomes.flatMap((outcome) => (outcome instanceof SourceError ? [] : convert(outcome, "bool")));
  const deciding = operator === "||";
  const settling = sides.find((side) => side.kind !== "unknown" && (side.kind === "bool" && side.value) === deciding);
  if (settling) return bool(deciding, settling.marks);
  if (error && sides[0]?.kind === "unknown") return sides[0];
  const [left, right] = sides.map((side) => required(side, "bool"));
  if (!left || !right) throw error;
  if (left.kind === "bool") return withMarks(right, influence(left.marks));
  if (right.kind === "bool") return withMarks(left, influence(right.marks));
  return derived(operator, [left, right], binaryFormula(operator, left, right), { type: "bool", notNull: true });
}

function binaryFormula(operator: BinaryOperator, left: Value, right: Value): string {
  return `(${outlineOf(left)} ${operator} ${outlineOf(right)})`;
}
