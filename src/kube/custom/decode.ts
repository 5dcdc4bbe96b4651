import { field, isObject, type Json, type JsonObject, objectAt, type Path } from "../../core/json.ts";
import { isSymbolic } from "../../core/symbolic.ts";
import { type Decoded, unknownField } from "../schema/decode.ts";
import { entriesOf, isOpen } from "../values.ts";
import type { Violation } from "../violation.ts";
import { schemaAt } from "./definitions.ts";

const RESOURCE_FIELDS = ["apiVersion", "kind", "metadata"];

/** Fills in a CRD's defaults, and refuses and leaves out the fields that it does not know. */
export function decodeCustom(schema: JsonObject, manifest: JsonObject): Decoded {
  const violations: Violation[] = [];
  return { stored: decodeFields(schema, manifest, [], violations), violations };
}

/** kubectl takes a null field to mean that there is none. */
export function withoutNulls(object: JsonObject): JsonObject {
  const prune = (value: Json): Json => {
    if (Array.isArray(value)) return value.map(prune);
    return isObject(value) ? withoutNulls(value) : value;
  };
  return Object.fromEntries(entriesOf(object).flatMap(([key, value]) => (value === null ? [] : [[key, prune(value)]])));
}

function decodeValue(schema: JsonObject | undefined, value: Json, path: Path, violations: Violation[]): Json {
  if (!schema) return value;
  if (Array.isArray(value)) {
    const items = schemaAt(schema, 0);
    return value.map((item, index) => decodeValue(items, item ?? items?.default ?? null, [...path, index], violations));
  }
  return isObject(value) && schema.type === "object" ? decodeFields(schema, value, path, violations) : value;
}

function decodeFields(schema: JsonObject, object: JsonObject, path: Path, violations: Violation[]): JsonObject {
  const properties = objectAt(schema, ["properties"]);
  const isResource = path.length === 0 || schema["x-kubernetes-embedded-resource"] === true;
  const takesAnything =
    Boolean(schema["x-kubernetes-preserve-unknown-fields"]) ||
    Boolean(schema.additionalProperties) ||
    [schema, schema.properties].some(isOpen);
  const defaults = entriesOf(isOpen(object) ? {} : properties).flatMap(([key, property]): [string, Json][] => {
    const fallback = field(property, "default") ?? null;
    return fallback === null || field(object, key) !== undefined ? [] : [[key, fallback]];
  });
  const fields = [...entriesOf(object), ...defaults].flatMap(([key, value]) => {
    if (isSymbolic(key) || (isResource && RESOURCE_FIELDS.includes(key))) return [[key, value]];
    if (takesAnything || field(properties, key) !== undefined) {
      return [[key, decodeValue(schemaAt(schema, key), value, [...path, key], violations)]];
    }
    violations.push(unknownField(path, key, Object.keys(properties), "this part of the CRD's schema"));
    return [];
  });
  return Object.fromEntries(fields);
}
