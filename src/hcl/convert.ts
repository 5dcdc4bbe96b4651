import { SourceError } from "../core/errors.ts";
import { code } from "../core/wording.ts";
import { fail, kindOf, withArticle } from "./failure.ts";
import { formatNumber, numberValue, parseNumber } from "./number.ts";
import { setItems } from "./sets.ts";
import { retyped } from "./terms.ts";
import type { CollectionType, ObjectType, Type } from "./types.ts";
import { commonType, holdsAny, kindOfType } from "./unify.ts";
import { bool, isMapping, isSequence, NULL, string, type UnknownValue, type Value } from "./value.ts";

const BOOLS = new Map([
  ["true", true],
  ["1", true],
  ["false", false],
  ["0", false],
]);

/** Terraform's automatic conversion, with `optional()` defaults applied. Marks stay where they are. */
export function convert(value: Value, type: Type): Value {
  if (type === "any" || type === value.kind) return value;
  if (value.kind === "null") return { ...value, type };
  if (value.kind === "unknown") return convertUnknown(value, type);
  const converted = typeof type === "string" ? convertPrimitive(value, type) : convertStructure(value, type);
  return converted ?? mismatch(value, type);
}

function mismatch(value: Value, type: Type): never {
  const given =
    value.kind === "string" && typeof type === "string" ? "a string that does not spell one" : kindOf(value);
  return fail(`Expected ${withArticle(kindOfType(type))}, but this is ${given}.`);
}

function convertUnknown(value: UnknownValue, type: Type): Value {
  if (value.term.type === type) return value;
  if (typeof type === "string" && value.term.partial) return fail(`Expected ${withArticle(type)}, but this is a map.`);
  if (typeof type === "string" && value.term.attribute) {
    return fail(`Expected ${withArticle(type)}, but this is an object. Pick one of its attributes.`);
  }
  const isMap = typeof type !== "string" && type.kind === "map";
  const partial = isMap ? value.term.partial : undefined;
  if (!isMap || !partial) return retyped(value, type);
  const entries = new Map([...partial.entries].map(([key, item]) => [key, convert(item, type.element)]));
  return retyped(value, type, { entries, rest: partial.rest });
}

function convertPrimitive(value: Value, type: Type): Value | undefined {
  if (type === "string" && value.kind === "number") return string(formatNumber(value.value), value.marks);
  if (type === "string" && value.kind === "bool") return string(String(value.value), value.marks);
  if (value.kind !== "string") return undefined;
  if (type === "number") {
    const parsed = parseNumber(value.value);
    return parsed && numberValue(parsed, value.marks);
  }
  const truth = BOOLS.get(value.value);
  return truth === undefined ? undefined : bool(truth, value.marks);
}

function convertStructure(value: Value, type: Exclude<Type, string>): Value | undefined {
  const { marks } = value;
  if (type.kind === "object") {
    return isMapping(value) ? { kind: "object", entries: convertAttributes(value.entries, type), marks } : undefined;
  }
  if (type.kind === "map") {
    if (!isMapping(value)) return undefined;
    const keys = [...value.entries.keys()];
    const { items, elementType } = convertItems([...value.entries.values()], type, value.elementType);
    return { kind: "map", entries: new Map(keys.map((key, at) => [key, items[at] ?? NULL])), elementType, marks };
  }
  if (!isSequence(value)) return undefined;
  if (type.kind === "tuple") {
    if (value.kind !== "tuple" || value.items.length !== type.elements.length) return undefined;
    return { kind: "tuple", items: value.items.map((item, at) => convert(item, type.elements[at] ?? "any")), marks };
  }
  if (value.kind === type.kind && (type.element === "any" || type.element === value.elementType)) return value;
  const { items, elementType } = convertItems(value.items, type, value.elementType);
  return { kind: type.kind, items: type.kind === "set" ? setItems(items) : items, elementType, marks };
}

function convertItems(
  given: readonly Value[],
  type: CollectionType,
  old?: Type,
): { items: Value[]; elementType: Type } {
  const items = given.map((item) => convert(item, type.element));
  if (items.length === 0 && old && !mayConvert(old, type.element))
    fail(`The ${type.kind} has the wrong type of items.`);
  if (!holdsAny(type.element)) return { items, elementType: type.element };
  if (items.length === 0) return { items, elementType: type.element === "any" ? (old ?? "any") : type.element };
  const elementType = commonType(items) ?? fail(`All items of a ${type.kind} must have the same type.`);
  return { items: items.map((item) => convert(item, elementType)), elementType };
}

function mayConvert(from: Type, to: Type): boolean {
  return from === "any" || to === "any" || typeof from === typeof to;
}

function convertAttributes(entries: ReadonlyMap<string, Value>, type: ObjectType): Map<string, Value> {
  const converted = new Map<string, Value>();
  for (const [name, attribute] of type.attributes) {
    const given = entries.get(name);
    if (given === undefined && !type.optional?.has(name)) {
      throw new SourceError(`The attribute ${code(name)} is required.`);
    }
    const fallback = given === undefined || given.kind === "null" ? type.optional?.get(name) : undefined;
    converted.set(name, convert(fallback ?? given ?? NULL, attribute));
  }
  return converted;
}

/** For operands and keys, where null will not do. */
export function required(value: Value, type: Type): Value {
  return value.kind === "null" ? mismatch(value, type === "any" ? "string" : type) : convert(value, type);
}
