import { checkLength, sizeOf, spend } from "../budget.ts";
import { required } from "../convert.ts";
import { callFormula } from "../describe.ts";
import { fail } from "../failure.ts";
import { computedMarks, influence, withMarks } from "../marks.ts";
import type { Scope } from "../scope.ts";
import { derived } from "../terms.ts";
import { concatenate } from "../text.ts";
import { itemsOf } from "../traverse.ts";
import { typeOf } from "../unify.ts";
import { isSequence, isWhollyKnown, list, NULL, string, type Value } from "../value.ts";
import { asNumber, asString, type Definitions, STRINGS } from "./define.ts";
import { formatNumeric, type Verb } from "./format-number.ts";
import { encodeJson } from "./json-text.ts";
import { characters } from "./unicode.ts";

const PIECE = /[^%]+|%%|%([-+ #0]*)([1-9]\d*)?(?:\.(\d*))?(?:\[([1-9]\d*)\])?([A-Za-z])|%/g;

function format(template: Value, args: readonly Value[], scope: Scope): Value {
  const parts: Value[] = [];
  let [next, highest] = [0, 0];
  for (const [piece, flags = "", width, precision, position, letter] of asString(template).matchAll(PIECE)) {
    if (piece === "%") fail("The format has a `%` without a valid verb.");
    let part: Value = string(piece === "%%" ? "%" : piece);
    if (letter !== undefined) {
      next = position === undefined ? next + 1 : Number(position);
      highest = Math.max(highest, next);
      const verb = {
        letter,
        flags,
        width: Number(width ?? 0),
        precision: precision === undefined ? undefined : Number(precision),
      };
      const argument = args[next - 1] ?? fail("There are not enough values for the format.");
      const isMeasured = verb.width > 0 || verb.precision !== undefined;
      spend(scope, sizeOf(argument) * (isMeasured ? 64 : 1));
      part = formatValue(argument, verb, piece.replace(/\[\d+\]/, ""));
    }
    spend(scope, sizeOf(part));
    parts.push(part);
  }
  if (highest < args.length) fail("There are more values than the format uses.");
  const result = concatenate(parts);
  if (template.marks.formula === undefined) return withMarks(result, template.marks);
  return { ...result, marks: computedMarks([template, ...args], () => callFormula("format", [template, ...args])) };
}

function formatValue(value: Value, verb: Verb, spelling: string): Value {
  checkLength(verb.width + (verb.precision ?? 0));
  if (spelling === "%s" || (spelling === "%v" && value.kind !== "null" && typeOf(value) === "string")) {
    return required(value, "string");
  }
  if (spelling === "%d" && value.kind === "unknown" && typeOf(value) === "number") return value;
  const operands = [string(spelling), value];
  const formula = (): string => callFormula("format", operands);
  if (!isWhollyKnown(value))
    return derived("format", operands, formula(), { type: "string", notNull: true, fallible: true });
  const written = writeVerb(value, verb);
  const missing =
    verb.width === 0 || verb.letter === "t" || (written === "" && /[bodxX]/.test(verb.letter))
      ? 0
      : Math.max(0, verb.width - characters(written).length);
  const padding = (verb.flags.includes("0") && /[sqv]/.test(verb.letter) ? "0" : " ").repeat(missing);
  return string(verb.flags.includes("-") ? written + padding : padding + written, computedMarks([value], formula));
}

function writeVerb(value: Value, verb: Verb): string {
  const { letter, precision } = verb;
  if (letter === "t") return encodeJson(required(value, "bool"));
  if (/[bodxXeEfgG]/.test(letter)) return formatNumeric(asNumber(required(value, "number")), verb);
  if (letter === "v") {
    if (verb.flags.includes("#")) return encodeJson(value);
    if (value.kind === "number")
      return formatNumeric(value.value, { letter: "g", flags: "", width: 0, precision: undefined });
    return value.kind === "string" ? value.value : encodeJson(value);
  }
  if (letter !== "s" && letter !== "q") return fail(`\`%${letter}\` is not a verb.`);
  const whole = asString(required(value, "string"));
  const cut = precision ? [...characters(whole).slice(0, precision)].join("") : whole;
  return letter === "q" ? encodeJson(string(cut)) : cut;
}

export const FORMAT_FUNCTIONS: Definitions = {
  format: {
    parameters: ["string"],
    rest: "any",
    nullableFrom: 1,
    returns: "string",
    reads: "raw",
    run: ([template, ...args], { scope }) => (template.kind === "unknown" ? undefined : format(template, args, scope)),
  },
  formatlist: {
    parameters: ["string"],
    rest: "any",
    nullableFrom: 1,
    returns: STRINGS,
    reads: "raw",
    run([template, ...args], { scope }) {
      const mayBeList = (value: Value): boolean =>
        value.kind === "unknown" && !["string", "number", "bool"].includes(String(typeOf(value)));
      if (template.kind === "unknown" || args.some(mayBeList)) return undefined;
      const columns = args.map((argument) => (isSequence(argument) ? itemsOf(argument) : undefined));
      const [length = 1, other] = new Set(columns.flatMap((column) => column?.length ?? []));
      if (other !== undefined) fail("All lists must have the same length.");
      const row = (_: unknown, at: number): Value =>
        format(
          template,
          columns.map((column, position) => (column ? column[at] : args[position]) ?? NULL),
          scope,
        );
      const result: Value = list(Array.from({ length }, row), "string");
      return args.filter(isSequence).reduce((marked, { marks }) => withMarks(marked, influence(marks)), result);
    },
  },
};
