import { LimitError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { absolute, add, compareNumbers } from "../arithmetic.ts";
import { required } from "../convert.ts";
import { fail } from "../failure.ts";
import {
  fromFloat,
  fromInteger,
  type HclNumber,
  isInfinite,
  isWhole,
  numberValue,
  toJsNumber,
  truncate,
} from "../number.ts";
import { list, type Value } from "../value.ts";
import { asInteger, asNumber, type Definition, type Definitions, integer } from "./define.ts";
import { asSequence } from "./lists.ts";

/** Terraform's own limit. */
const LONGEST_RANGE = 1_024;

function onNumber(compute: (n: HclNumber) => HclNumber): Definition {
  return { parameters: ["number"], returns: "number", run: ([n]) => numberValue(compute(asNumber(n))) };
}

function onFloats(compute: (a: number, b: number) => number): Definition {
  return {
    parameters: ["number", "number"],
    returns: "number",
    run: ([a, b]) => numberValue(fromFloat(compute(toJsNumber(asNumber(a)), toJsNumber(asNumber(b))))),
  };
}

function rounding(direction: 1n | -1n): Definition {
  return onNumber((n) =>
    (isWhole(n) && n.mantissa !== 0n) || isInfinite(n)
      ? n
      : fromInteger(truncate(n) + (n.mantissa * direction > 0n ? direction : 0n), n.precision),
  );
}

function extreme(direction: 1 | -1): Definition {
  const better = (best: HclNumber, n: HclNumber): HclNumber => (compareNumbers(n, best) === direction ? n : best);
  return {
    parameters: ["number"],
    rest: "number",
    returns: "number",
    run: (args) => numberValue(args.map(asNumber).reduce(better)),
  };
}

function parseInteger(written: string, base: number): bigint {
  if (base < 2 || base > 62) fail("The base must be from 2 to 62.");
  if (written.length > LIMITS.numberDigits)
    throw new LimitError(`A number has more than the limit of ${LIMITS.numberDigits} digits.`);
  const [, sign, digits = fail("The text is not a whole number.")] = /^([-+]?)([\dA-Za-z]+)$/.exec(written) ?? [];
  let total = 0n;
  for (const letter of digits) {
    const digit = Number.parseInt(letter, 36) + (base > 36 && /[A-Z]/.test(letter) ? 26 : 0);
    if (digit >= base) fail(`The text is not a whole number in base ${base}.`);
    total = total * BigInt(base) + BigInt(digit);
  }
  return sign === "-" ? -total : total;
}

function range(given: readonly HclNumber[]): Value {
  const zero = fromInteger(0);
  const [start = zero, end = zero, chosen] = given.length === 1 ? [zero, ...given] : given;
  const step = chosen ?? fromInteger(compareNumbers(end, start) < 0 ? -1 : 1);
  const direction = compareNumbers(step, zero) || 1;
  if (compareNumbers(start, end) === direction) fail("The step leads away from the end.");
  const items: Value[] = [];
  for (let n = start; compareNumbers(end, n) === direction; n = add(n, step)) {
    if (items.push(numberValue(n)) > LONGEST_RANGE)
      fail(`It would make more than the limit of ${LONGEST_RANGE} numbers.`);
  }
  return list(items, "number");
}

export const NUMBER_FUNCTIONS: Definitions = {
  abs: onNumber(absolute),
  ceil: rounding(1n),
  floor: rounding(-1n),
  max: extreme(1),
  min: extreme(-1),
  log: onFloats((n, base) => Math.log(n) / Math.log(base)),
  pow: onFloats((n, power) => n ** power),
  signum: { parameters: ["number"], returns: "number", run: ([n]) => integer(Math.sign(asInteger(n))) },
  parseint: {
    parameters: ["any", "number"],
    returns: "number",
    surcharge: (written) => Math.min(written.length, LIMITS.numberDigits),
    run: ([written, base]) =>
      integer(parseInteger(written.kind === "string" ? written.value : fail("Expected a string."), asInteger(base))),
  },
  sum: {
    parameters: ["any"],
    returns: "number",
    run([numbers]) {
      const terms = asSequence(numbers).items.map((item) => asNumber(required(item, "number")));
      return terms.length === 0 ? fail("The list is empty.") : numberValue(terms.reduce(add));
    },
  },
  range: {
    parameters: ["number", "number", "number"],
    optional: 2,
    returns: { kind: "list", element: "number" },
    run: (args) => range(args.map(asNumber)),
  },
};
