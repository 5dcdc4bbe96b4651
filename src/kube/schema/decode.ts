import { isObject, type Json, type JsonObject, type Path } from "../../core/json.ts";
import { didYouMean } from "../../core/suggest.ts";
import { isSymbolic } from "../../core/symbolic.ts";
import { code } from "../../core/wording.ts";
import { withDefaults } from "../defaults/defaults.ts";
import { isUnset } from "../defaults/zero-values.ts";
import { printableKey } from "../printable.ts";
import { entriesOf, isAbsent, isOpen } from "../values.ts";
import type { Violation } from "../violation.ts";
import { SCALARS, type ScalarRule, wrongType } from "./scalars.ts";
import { type ApiTable, type Definition, type FieldSchema, itemOf, own, shortName } from "./table.ts";

export interface Decoded {
  readonly stored: JsonObject;
  readonly violations: Violation[];
}

interface Decoder {
  readonly table: ApiTable;
  readonly violations: Violation[];
}

/**
 * Reads a value as the server reads one of its own types: strictly, and with defaults filled in.
 * Unknown fields are left out of the result, and values of the wrong type stay as they are.
 */
export function decode(table: ApiTable, type: string, value: JsonObject, path: Path = []): Decoded {
  const decoder: Decoder = { table, violations: [] };
  const stored = decodeValue(decoder, { type }, value, path);
  return { stored: isObject(stored) ? stored : value, violations: decoder.violations };
}

export function unknownField(path: Path, key: string, known: readonly string[], owner: string): Violation {
  const detail = `There is no field ${code(printableKey(key))} in ${owner}.${didYouMean(key, known)}`;
  return { type: "schema", path: [...path, key], detail };
}

function decodeValue(decoder: Decoder, schema: FieldSchema, value: Json, path: Path): Json {
  if (isSymbolic(value)) return value;
  const refuse = (expected: string): Json => {
    decoder.violations.push({ type: "schema", path, detail: wrongType(expected, value) });
    return value;
  };
  if (schema.in === "list") {
    if (!Array.isArray(value)) return refuse("a list");
    const item = itemOf(schema);
    return value.map((each, index) => decodeValue(decoder, item, each ?? zeroOf(decoder, item), [...path, index]));
  }
  if (schema.in === "map") return isObject(value) ? decodeMap(decoder, itemOf(schema), value, path) : refuse("a map");
  const definition = own(decoder.table.definitions, schema.type);
  if (definition) {
    return isObject(value) ? decodeFields(decoder, schema.type, definition, value, path) : refuse("a map");
  }
  const scalar = own<ScalarRule>(SCALARS, schema.type);
  if (scalar?.accepts(value) === false) return refuse(scalar.expected);
  return scalar?.canonical?.(value) ?? value;
}

/** What a null in a list becomes. */
function zeroOf({ table }: Decoder, { type }: FieldSchema): Json {
  if (own(table.definitions, type)) return {};
  return type.startsWith("int") ? 0 : "";
}

function decodeMap(decoder: Decoder, item: FieldSchema, map: JsonObject, path: Path): JsonObject {
  const entries = entriesOf(map).filter(([, value]) => value !== null);
  return Object.fromEntries(entries.map(([key, value]) => [key, decodeValue(decoder, item, value, [...path, key])]));
}

function decodeFields(
  decoder: Decoder,
  type: string,
  definition: Definition,
  object: JsonObject,
  path: Path,
): JsonObject {
  const name = shortName(type);
  const fields = new Map<string, Json>();
  for (const [key, given] of entriesOf(object)) {
    const schema = own(definition, key);
    if (isSymbolic(key)) fields.set(key, given);
    else if (isAbsent(given)) continue;
    else if (schema) {
      const value = decodeValue(decoder, schema, given, [...path, key]);
      if (!isUnset(name, key, schema, value)) fields.set(key, value);
    } else {
      const owner = `the ${name} of Kubernetes ${decoder.table.version.replace(/\.\d+$/, "")}`;
      decoder.violations.push(unknownField(path, key, Object.keys(definition), owner));
    }
  }
  // A symbol may be hiding any field, so no default is certain.
  if (isOpen(object)) return Object.fromEntries(fields);
  for (const [key, schema] of Object.entries(definition)) {
    if (schema.default === undefined || fields.has(key)) continue;
    fields.set(key, decodeValue(decoder, schema, schema.default, [...path, key]));
  }
  return withDefaults(name, Object.fromEntries(fields));
}
