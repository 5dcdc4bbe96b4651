import { isObject, type Json, type Path } from "../../core/json.ts";
import { required } from "../validation/checks.ts";
import { PARTS } from "../validation/parts/parts.ts";
import { among, eachText } from "../validation/parts/text.ts";
import { entriesOf } from "../values.ts";
import type { Violation } from "../violation.ts";
import { type ApiTable, type FieldSchema, own, shortName } from "./table.ts";

/** OpenAPI calls these required, and the server accepts objects without them. */
const NOT_ENFORCED = new Set([
  "EndpointSlice.endpoints",
  "HTTPHeader.value",
  "LimitRangeSpec.limits",
  "PodFailurePolicy.rules",
  "Sysctl.value",
]);

/** The required fields, enumerations and other rules of the built-in types, for a value that has its defaults. */
export function checkConstraints(table: ApiTable, type: string, value: Json, path: Path = []): Violation[] {
  const definition = own(table.definitions, type);
  if (!definition || !isObject(value)) return [];
  const place = { path, value };
  const missing = Object.entries(definition).flatMap(([key, schema]) =>
    isEnforced(type, key, schema) ? required(place, key) : [],
  );
  const nested = entriesOf(value).flatMap(([key, child]) => {
    const schema = own(definition, key);
    if (!schema || schema.in === "map") return [];
    if (schema.choices) return eachText(place, key, among(...schema.choices));
    if (!Array.isArray(child)) return checkConstraints(table, schema.type, child, [...path, key]);
    return child.flatMap((item, index) => checkConstraints(table, schema.type, item, [...path, key, index]));
  });
  return [...missing, ...(own(PARTS, shortName(type))?.(place) ?? []), ...nested];
}

/** A missing number, boolean or map is read as its zero value, which may be legal. */
function isEnforced(type: string, key: string, schema: FieldSchema): boolean {
  const canBeMissed = schema.type === "string" || schema.in === "list";
  return schema.required === true && canBeMissed && !NOT_ENFORCED.has(`${shortName(type)}.${key}`);
}
