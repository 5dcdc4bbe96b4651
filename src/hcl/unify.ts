import type { ObjectType, TupleType, Type } from "./types.ts";
import { isLazy, type Value } from "./value.ts";

export function typeOf(value: Value): Type {
  switch (value.kind) {
    case "string":
    case "number":
    case "bool":
      return value.kind;
    case "null":
      return value.type ?? "any";
    case "unknown":
      return value.term.type ?? "any";
    case "tuple":
      return { kind: "tuple", elements: value.items.map(typeOf) };
    case "object":
      if (isLazy(value)) return "any";
      return { kind: "object", attributes: new Map([...value.entries].map(([key, item]) => [key, typeOf(item)])) };
    case "list":
    case "set":
      return { kind: value.kind, element: value.elementType ?? commonType(value.items) ?? "any" };
    case "map":
      if (value.elementType === undefined && isLazy(value)) return "any";
      return { kind: "map", element: value.elementType ?? commonType([...value.entries.values()]) ?? "any" };
  }
}

export function commonType(values: readonly Value[]): Type | undefined {
  return unify(values.map(typeOf));
}

export function kindOfType(type: Type): string {
  return typeof type === "string" ? type : type.kind;
}

export function partsOf(type: Type): readonly Type[] {
  if (typeof type === "string") return [];
  if (type.kind === "tuple") return type.elements;
  return type.kind === "object" ? [...type.attributes.values()] : [type.element];
}

export function holdsAny(type: Type): boolean {
  return type === "any" || partsOf(type).some(holdsAny);
}

export function sameType(a: Type, b: Type): boolean {
  if (a === b) return true;
  if (kindOfType(a) !== kindOfType(b) || typeof a === "string" || typeof b === "string") return false;
  if (a.kind === "object" && b.kind === "object") {
    if (!sameKeys(a, b)) return false;
    return [...a.attributes].every(([key, type]) => sameType(type, b.attributes.get(key) ?? "any"));
  }
  const [left, right] = [partsOf(a), partsOf(b)];
  return left.length === right.length && left.every((type, index) => sameType(type, right[index] ?? "any"));
}

function sameKeys(a: ObjectType, b: ObjectType): boolean {
  return a.attributes.size === b.attributes.size && [...a.attributes.keys()].every((key) => b.attributes.has(key));
}

/** The one type that all of these convert to, if there is one. */
function unify(all: readonly Type[]): Type | undefined {
  const types = [...new Set(all)].filter((type) => type !== "any");
  if (all.includes("any") && types.some((type) => typeof type !== "string")) return "any";
  if (types.length < 2) return types[0] ?? "any";
  const kinds = new Set(types.map(kindOfType));
  const only = (...allowed: string[]): boolean => [...kinds].every((kind) => allowed.includes(kind));
  if (only("string", "number", "bool")) return kinds.has("string") ? "string" : undefined;
  const alike = only("tuple")
    ? unifyTuples(types as TupleType[])
    : only("object") && unifyObjects(types as ObjectType[]);
  if (alike) return alike;
  if (!only("object", "map") && !only("tuple", "list", "set")) return undefined;
  const ofKind = (kind: string): Type[] => types.filter((type) => kindOfType(type) === kind);
  if (kinds.has("set") && kinds.size > 1) {
    // A set's items and the others' are not unified: a list's type wins, or else the set's.
    const winner = unify(ofKind(kinds.has("list") ? "list" : "set"));
    return winner && unify(types.flatMap(partsOf)) && winner;
  }
  if (kinds.has("list") && !unify(ofKind("tuple").flatMap(partsOf))) {
    // Tuples too mixed to become lists by themselves can still take on a list's type, such as `list(string)`.
    const list = unify(ofKind("list"));
    return list && !holdsAny(list) && unify(types.flatMap(partsOf)) ? list : undefined;
  }
  // Objects too mixed to become maps keep their type, if the maps could hold anything.
  const mapsHoldAnything = kinds.has("map") && ofKind("map").every((map) => partsOf(map)[0] === "any");
  if (mapsHoldAnything && !unify(ofKind("object").flatMap(partsOf))) return unify(ofKind("object"));
  const element = unify(types.flatMap(partsOf));
  return element && { kind: only("object", "map") ? "map" : only("set") ? "set" : "list", element };
}

function unifyTuples(types: readonly TupleType[]): TupleType | undefined {
  const [first] = types;
  if (!first || types.some((type) => type.elements.length !== first.elements.length)) return undefined;
  const elements = first.elements.map((_, index) => unify(types.map((type) => type.elements[index] ?? "any")));
  return elements.every((type) => type !== undefined) ? { kind: "tuple", elements } : undefined;
}

function unifyObjects(types: readonly ObjectType[]): ObjectType | undefined {
  const [first] = types;
  if (!first || types.some((type) => !sameKeys(first, type))) return undefined;
  const attributes = new Map<string, Type>();
  for (const key of first.attributes.keys()) {
    const attribute = unify(types.map((type) => type.attributes.get(key) ?? "any"));
    if (attribute === undefined) return undefined;
    attributes.set(key, attribute);
  }
  return { kind: "object", attributes };
}
