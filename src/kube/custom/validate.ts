import { isDeepStrictEqual } from "node:util";
import { field, isObject, type Json, type JsonObject, listAt, type Path, showPath } from "../../core/json.ts";
import { isSymbolic } from "../../core/symbolic.ts";
import { code } from "../../core/wording.ts";
import { SCALARS, type ScalarRule, wrongType } from "../schema/scalars.ts";
import { own } from "../schema/table.ts";
import { showChoices } from "../validation/checks.ts";
import { asText, holdsSymbol, isLiteral, isOpen } from "../values.ts";
import type { Violation } from "../violation.ts";
import { childrenOf, counterpartsIn, itemKey, schemaAt } from "./definitions.ts";
import { formatCheck } from "./formats.ts";
import type { Patterns } from "./pattern.ts";

const TYPES: Record<string, ScalarRule> = {
  string: SCALARS.string,
  boolean: SCALARS.boolean,
  number: SCALARS.number,
  integer: SCALARS.int64,
  object: { expected: "a map", accepts: isObject },
  array: { expected: "a list", accepts: Array.isArray },
};
/** A built-in kind's holds only 32 bits. A CRD's also stands for quantities, such as a number of bytes. */
const INT_OR_STRING: ScalarRule = {
  expected: SCALARS.intOrString.expected,
  accepts: (value) => SCALARS.string.accepts(value) || SCALARS.int64.accepts(value),
};

/** Checks a value that has its defaults against a CRD's schema, apart from the CEL rules. */
export function validateCustom(patterns: Patterns, schema: JsonObject, value: Json, path: Path = []): Violation[] {
  if (isSymbolic(value) || (value === null && schema.nullable === true)) return [];
  const refuse = (detail: string): Violation => ({ type: "schema", path, detail });
  const type = schema["x-kubernetes-int-or-string"] ? INT_OR_STRING : own(TYPES, asText(schema.type));
  if (type?.accepts(value) === false) return [refuse(wrongType(type.expected, value))];
  return [
    ...[...choiceProblems(schema, value), ...boundProblems(schema, value)].map(refuse),
    ...alternativeProblems(patterns, schema, value).map(refuse),
    ...textProblems(patterns, schema, value).map(refuse),
    ...checkRequired(schema, value, path),
    ...checkUnique(schema, value, path),
    ...subschemas(schema, "allOf").flatMap((part) => validateCustom(patterns, part, value, path)),
    ...childrenOf(schema, value).flatMap(([key, part, child]) => validateCustom(patterns, part, child, [...path, key])),
  ];
}

function subschemas(schema: JsonObject, key: string): JsonObject[] {
  return listAt(schema, [key]).filter(isObject);
}

function choiceProblems(schema: JsonObject, value: Json): string[] {
  const choices = listAt(schema, ["enum"]);
  if (choices.length === 0 || holdsSymbol([value, choices])) return [];
  return choices.some((choice) => isDeepStrictEqual(choice, value))
    ? []
    : [`This value must be ${showChoices(choices)}.`];
}

function boundProblems(schema: JsonObject, value: Json): string[] {
  if (typeof value === "number") return numberProblems(schema, value);
  if (typeof value === "string")
    return sizeProblems([...value].length, schema.minLength, schema.maxLength, "characters");
  if (Array.isArray(value)) return sizeProblems(value.length, schema.minItems, schema.maxItems, "items");
  if (!isObject(value) || isOpen(value)) return [];
  return sizeProblems(Object.keys(value).length, schema.minProperties, schema.maxProperties, "fields");
}

function sizeProblems(size: number, least: Json | undefined, most: Json | undefined, unit: string): string[] {
  if (typeof least === "number" && size < least) return [`The number of ${unit} here must be at least ${least}.`];
  return typeof most === "number" && size > most ? [`The number of ${unit} here must be at most ${most}.`] : [];
}

function numberProblems(schema: JsonObject, value: number): string[] {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf } = schema;
  if (typeof minimum === "number" && (exclusiveMinimum === true ? value <= minimum : value < minimum)) {
    return [`This value must be ${exclusiveMinimum === true ? "above" : "at least"} ${minimum}.`];
  }
  if (typeof maximum === "number" && (exclusiveMaximum === true ? value >= maximum : value > maximum)) {
    return [`This value must be ${exclusiveMaximum === true ? "below" : "at most"} ${maximum}.`];
  }
  const times = typeof multipleOf === "number" ? value / multipleOf : 0;
  return Math.abs(times - Math.round(times)) > 1e-9 ? [`This value must be a multiple of ${multipleOf}.`] : [];
}

function alternativeProblems(patterns: Patterns, schema: JsonObject, value: Json): string[] {
  const forms = [subschemas(schema, "anyOf"), subschemas(schema, "oneOf"), [schema.not].filter(isObject)];
  if (forms.flat().length === 0 || holdsSymbol(value)) return [];
  const results = forms.map((list) => list.map((form) => validateCustom(patterns, form, value)));
  const [any, one, not] = results.map((list) =>
    list.length === 0 ? undefined : list.filter((found) => found.length === 0).length,
  );
  if (any === 0 || one === 0) return ["This value has none of the forms that the CRD allows."];
  if (one !== undefined && one > 1) return ["This value has several forms of which the CRD allows only one."];
  return not === 1 ? ["This value has a form that the CRD rules out."] : [];
}

/** An update may keep a fault if the value that holds it does not change ("ratcheting"). */
export function staysAt(schema: JsonObject, path: Path, live: Json | undefined, next: Json | undefined): boolean {
  if (live === undefined || next === undefined) return false;
  if (isDeepStrictEqual(live, next)) return true;
  const [key, ...rest] = path;
  if (key === undefined) return false;
  const child = field(next, key);
  return staysAt(schemaAt(schema, key) ?? {}, rest, counterpartsIn(schema, live)(key, child ?? null), child);
}

function textProblems(patterns: Patterns, { pattern, format }: JsonObject, value: Json): string[] {
  if (typeof value !== "string") return [];
  if (isLiteral(pattern) && patterns(pattern)?.test(value) === false)
    return [`This value must match ${code(pattern)}.`];
  const isMalformed = isLiteral(format) && formatCheck(format)?.(value) === false;
  return isMalformed ? [`This value must have the format ${code(format)}.`] : [];
}

function checkRequired(schema: JsonObject, value: Json, path: Path): Violation[] {
  if (!isObject(value) || isOpen(value)) return [];
  return listAt(schema, ["required"])
    .filter((key) => typeof key === "string" && !isSymbolic(key) && field(value, key) === undefined)
    .map((key) => [...path, asText(key)])
    .map((missing) => ({ type: "schema", path: missing, detail: `The field ${code(showPath(missing))} is required.` }));
}

function checkUnique(schema: JsonObject, value: Json, path: Path): Violation[] {
  const seen = new Set<string>();
  return listAt(value, []).flatMap((item, index) => {
    const key = itemKey(schema, item);
    if (key === undefined || (!seen.has(key) && seen.add(key))) return [];
    return [{ type: "schema", path: [...path, index], detail: "This item repeats an earlier one in its list." }];
  });
}
