import { isObject, type Json, type Path } from "../../core/json.ts";
import { oneOf, refuse, required, showChoices } from "../validation/checks.ts";
import { entriesOf, isLiteral, type Place } from "../values.ts";
import type { Violation } from "../violation.ts";
import { type ApiTable, type FieldSchema, own, shortName } from "./table.ts";

/** OpenAPI calls these required, and the server accepts objects without them. */
const NOT_ENFORCED = new Set(["EndpointSlice.endpoints", "HTTPHeader.value", "LimitRangeSpec.limits", "Sysctl.value"]);

/** The required fields and the enumerations of the built-in schemas, for a value that has its defaults. */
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
    if (schema.choices) return checkChoices(place, key, child, schema.choices);
    if (!Array.isArray(child)) return checkConstraints(table, schema.type, child, [...path, key]);
    return child.flatMap((item, index) => checkConstraints(table, schema.type, item, [...path, key, index]));
  });
  return [...missing, ...nested];
}

/** A missing number, boolean or map is read as its zero value, which may be legal. */
function isEnforced(type: string, key: string, schema: FieldSchema): boolean {
  const canBeMissed = schema.type === "string" || schema.in === "list";
  return schema.required === true && canBeMissed && !NOT_ENFORCED.has(`${shortName(type)}.${key}`);
}

function checkChoices(place: Place, key: string, value: Json, choices: readonly string[]): Violation[] {
  if (!Array.isArray(value)) return oneOf(place, key, choices);
  return value.flatMap((item, index) =>
    isLiteral(item) && !choices.includes(item)
      ? refuse(place, [key, index], `This item must be ${showChoices(choices)}.`)
      : [],
  );
}
